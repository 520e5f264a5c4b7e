from pathlib import Path

from ovassist.workers.engine import WrongOutput
from ovassist.workers.messages.stt import Heard


class ToyEngine:
    def __init__(self, plan):
        self.plan = plan
        self.words = Path(plan.path, "openvino_toy.xml").read_text()

    def describe(self):
        return {"languages": ["tok"], "window_seconds": 30}

    def self_test(self, job):
        if not self.plan.careful:
            raise WrongOutput("It was careless")

    def handle(self, request, job):
        return Heard(self.words, request.language)
