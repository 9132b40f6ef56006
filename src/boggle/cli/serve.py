"""Start the browser game. --words, --language, --rules and --min-length set its defaults."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from boggle.cli import loading, options
from boggle.errors import BoggleError

EXAMPLES = """\
  boggle serve
  boggle serve --rules lab --words dict.txt --port 9000
  boggle serve --host 0.0.0.0 --no-browser"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets the local network in")
    parser.add_argument("--port", type=options.whole_number(0), default=8765, metavar="P", help="default: 8765")
    parser.add_argument("--data-dir", type=Path, metavar="D", help="where games are kept (default: your data folder)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--allow-host", action="append", default=[], metavar="NAME", help="also answer to this name")
    options.add_words(parser)
    options.add_rules(parser)
    options.add_min_length(parser)
    options.add_unfiltered(parser)


def run(args: Namespace) -> int:
    import socket

    from platformdirs import user_data_path

    from boggle.service.catalogue import Defaults
    from boggle.service.storage import Store
    from boggle.web.server import listening, process
    from boggle.web.server.app import create_app

    if args.port > 65535:
        raise BoggleError(f"a port is at most 65535, not {args.port}")
    lexicon = loading.load_words(args)
    rules = loading.load_rules(args).text
    list_id = loading.list_id(args, lexicon, is_amended=bool(args.add_words or args.ban_words))
    defaults = Defaults(list_id, lexicon, rules, args.min_length, family=not args.unfiltered)
    host_names = [args.host, socket.gethostname(), f"{socket.gethostname()}.local", *args.allow_host]
    folder = args.data_dir or user_data_path("boggle-kit", appauthor=False)
    process.prepare_to_serve()
    with (
        process.only_server_in(folder),
        listening.listen(args.host, args.port) as listener,
        closing(Store(folder)) as store,
    ):
        app = create_app(store, defaults, host_names, listening.network_address_of(listener))
        listening.run(app, listener, not args.no_browser)
    return 0
