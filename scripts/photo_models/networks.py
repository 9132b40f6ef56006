"""The two networks. They are sized to train on one core each, and to run in a phone's browser."""

from torch import Tensor, nn
from torch.nn import functional

from boggle.photo.model_io import CASES, LABELS, TURNS


def _layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    # An even kernel at a stride of 2 keeps each output over the middle of its four inputs.
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def _local_mean(pictures: Tensor) -> Tensor:
    coarse = functional.avg_pool2d(pictures, 8)
    smooth = functional.avg_pool2d(coarse, 3, stride=1, padding=1, count_include_pad=False)
    return functional.interpolate(smooth, scale_factor=8.0, mode="bilinear")


class Finder(nn.Module):
    """Maps pictures to the four planes that `finder_example` describes, with the first as a logit."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(1, 16, 2, kernel=4), _layer(16, 32, 2))
        self.middle = nn.Sequential(_layer(32, 48, 2), _layer(48, 48))
        self.coarse = nn.Sequential(_layer(48, 64, 2), _layer(64, 64), _layer(64, 64), _layer(64, 48))
        self.middle_up = _layer(48, 32)
        self.head = nn.Sequential(_layer(32, 16), nn.Conv2d(16, 4, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        # Contrast is judged locally, so that a die in shadow looks like one in the light.
        detail = pictures - _local_mean(pictures)
        detail = detail / (_local_mean(detail.abs()) + 6)
        fine = self.fine(detail)
        middle = self.middle(fine)
        middle = self.middle_up(middle + _doubled(self.coarse(middle)))
        return self.head(fine + _doubled(middle))


class Reader(nn.Module):
    """Maps patches to a logit for each label, in each case, at each turn."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(1, 16, 2, kernel=4),
            _layer(16, 32),
            _layer(32, 48, 2),
            _layer(48, 64),
            _layer(64, 96, 2),
            _layer(96, 96),
            _layer(96, 128, 2),
            nn.Flatten(),
            nn.Linear(128 * 3 * 3, 256, bias=False),
            nn.BatchNorm1d(256),
            nn.ReLU(),
            nn.Linear(256, len(LABELS) * CASES * TURNS),
        )

    def forward(self, patches: Tensor) -> Tensor:
        detail = patches - patches.mean(dim=(2, 3), keepdim=True)
        detail = detail / (detail.square().mean(dim=(2, 3), keepdim=True).sqrt() + 3)
        return self.layers(detail).reshape(-1, len(LABELS), CASES * TURNS)
