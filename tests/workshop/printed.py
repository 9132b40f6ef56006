"""Reads a PDF back, with a library that shares nothing with the one that wrote it."""

import cv2
import numpy as np
import pypdfium2


class Printed:
    def __init__(self, pdf):
        self.pages = list(pypdfium2.PdfDocument(pdf))
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pages]

    def pixels(self, number, scale=1):
        """Of a page, counted from 1."""
        return np.asarray(self.pages[number - 1].render(scale=scale).to_pil().convert("RGB"))

    def link_in_code(self, number):
        """What the page's QR code says."""
        return cv2.QRCodeDetectorAruco().detectAndDecode(self.pixels(number, scale=4))[0]

    def sizes_of_type(self, number):
        text = self.pages[number - 1].get_textpage()
        shown = (index for index in range(text.count_chars()) if text.get_text_range(index, 1).isalnum())
        return {pypdfium2.raw.FPDFText_GetFontSize(text, index) for index in shown}

    def dashed_lines(self, number):
        return sum(pypdfium2.raw.FPDFPageObj_GetDashCount(each) > 0 for each in self.pages[number - 1].get_objects())
