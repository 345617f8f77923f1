import json
import random

from communitylab_runner.display.output import Output, open_stream


class Page:
    def __init__(self):
        self.events, self.now = [], 0.0
        self.output = Output(lambda event: self.events.append(json.loads(event)), lambda: self.now)

    @property
    def text(self):
        return "".join(event.get("text", "") for event in self.events)


def test_a_steady_trickle_is_never_held_back():
    page = Page()
    for step in range(30_000):
        page.now += 0.01
        page.output.write("stdout", "\r.")
        assert len(page.events) == step + 1


def test_a_character_split_between_writes_arrives_whole():
    page = Page()
    stream = open_stream(page.output, "stdout")
    for byte in "社团".encode():
        stream.buffer.write(bytes([byte]))
    assert page.text == "社团"


def test_every_character_of_a_flood_is_sent_in_order_or_counted_as_cut():
    generator, page, written = random.Random(0), Page(), []
    for number in range(200_000):
        page.now += generator.random() * 2e-5
        stream = generator.choice(["stdout", "stdout", "stderr"])
        written.append((stream, f"{number}\n"))
        page.output.write(*written[-1])
    page.output.event("note", text="")

    characters = [(stream, character) for stream, text in written for character in text]
    place = 0
    for event in page.events[:-1]:
        if event["type"] == "cut":
            place += event["characters"]
            continue
        sent = [(event["stream"], character) for character in event["text"]]
        assert characters[place : place + len(sent)] == sent
        place += len(sent)
    assert place == len(characters)
    assert page.text.endswith("199999\n")
    assert len(page.text) < len(characters) / 3
