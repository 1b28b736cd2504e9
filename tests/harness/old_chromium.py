"""Qt's Chromium as a 1920 x 1080 page. Each line in is a JSON request, and each line out is its answer."""

import json
import sys

from PyQt6.QtCore import QSocketNotifier, Qt, QUrl
from PyQt6.QtWebEngineCore import QWebEnginePage, qWebEngineChromiumVersion
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == QWebEnginePage.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
            errors.append(message)


def answer(value):
    print(json.dumps(value), flush=True)


def painted(x, y, width, height):
    """The share of a box that is not the background, from a sample of its pixels."""
    picture = view.grab().toImage()
    columns, rows = range(max(x, 0), min(x + width, 1920), 6), range(max(y, 0), min(y + height, 1080), 6)
    pixels = [picture.pixel(column, row) & 0xFFFFFF for column in columns for row in rows]
    return sum(pixel != 0x00FF00 for pixel in pixels) / max(len(pixels), 1)


def obey():
    line = sys.stdin.readline()
    if not line:
        return application.quit()
    name, argument = json.loads(line)
    if name == "eval":
        page.runJavaScript(f"JSON.stringify(({argument}) ?? null)", lambda text: answer(json.loads(text or "null")))
    elif name == "load":
        answer(page.load(QUrl(argument)))
    elif name == "painted":
        answer(painted(*argument))
    elif name == "screenshot":
        answer(view.grab().save(argument))
    else:
        answer({"errors": errors, "version": qWebEngineChromiumVersion()}[name])


application = QApplication(["old-chromium"])
view = QWebEngineView()
page = Page(view)
page.setBackgroundColor(Qt.GlobalColor.green)
view.setPage(page)
view.resize(1920, 1080)
view.show()
requests = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
requests.activated.connect(obey)
application.exec()
