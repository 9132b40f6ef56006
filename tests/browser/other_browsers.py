"""Drives the system's Firefox and WebKit. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip(f"{names[0]} is not installed")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Tab(driver)


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    driver_path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver_path, env=environment)) as driver:
                yield Tab(driver)
        finally:
            screen.terminate()


class Tab:
    """Each method waits for what it needs."""

    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 30, 0.1, [StaleElementReferenceException]).until

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), f"no {selector}")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(element => element.textContent)"
        return self.driver.execute_script(script, selector)

    def expect(self, selector, text):
        self.until(lambda _: text in " ".join(self.texts(selector)), f"no {text!r} in {selector}")

    def press(self, name):
        path = f'//button[not(@disabled)][.="{name}"]'
        self.until(lambda driver: driver.find_element(By.XPATH, path), f"no button {name!r}").click()

    def enter(self, words):
        self.find(".entry input:enabled").send_keys(words.replace(" ", "\ue007") + "\ue007")

    def swipe(self, *cells):
        dice = [self.find(f"[data-cell='{cell}']") for cell in cells]
        self.until(lambda _: dice[0].size["width"] > 0, "the board is not drawn")
        moves = webdriver.ActionChains(self.driver, duration=30).click_and_hold(dice[0])
        for die in dice[1:]:
            moves.move_to_element(die)
        moves.release().perform()
