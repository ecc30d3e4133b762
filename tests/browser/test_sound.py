import pytest
import soundfile

from game.paths import EFFECTS, MUSIC
from game.publish.web.packing import files_in
from tests.browser.test_tunes import REFUSE_VORBIS

LISTEN = """
window.started = [];
window.parts = [];
window.decoded = 0;
window.AudioContext = class extends AudioContext {
    constructor(options) {
        super(options);
        window.output = this;
        console.info("output created");
    }
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).finally(() => console.info(`decoded ${++decoded}`));
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when = 0, offset = 0) {
    const { loop, buffer } = this;
    const note = { when, loop, seconds: buffer.duration - offset, pitch: this.playbackRate.value };
    this.addEventListener("ended", () => { note.ended = true });
    started.push(note);
    if (when) parts.push(buffer);
    start.call(this, when, offset);
};
"""
EFFECT_COUNT = len(files_in(EFFECTS, "*.ogg"))
ONE_SAMPLE = 1 / 44_100
SAMPLES_HELD = "parts.map((part) => part.getChannelData(0).length > 0)"


@pytest.fixture
def listener(visit):
    player = visit(LISTEN, sound=True).open().to_title().take_over()
    player.python("host.speaker.loop(None)")
    player.wait_for(f"decoded >= {EFFECT_COUNT}")
    player.keyboard.press("KeyA")
    player.wait_for("output.state === 'running'")
    player.frame.evaluate("started = [], parts = []")
    return player


def test_no_output_is_opened_before_a_gesture(visit):
    # Evaluating a script counts as a gesture, so this test only listens to the console.
    player = visit(LISTEN, real_time=True, sound=True)
    said = []
    player.page.on("console", lambda message: said.append(message.text))
    with player.page.expect_console_message(lambda message: message.text == f"decoded {EFFECT_COUNT}"):
        player.open()
    player.keyboard.press("Escape")  # the one key that is not a gesture
    player.page.wait_for_timeout(200)
    assert "output created" not in said
    with player.page.expect_console_message(lambda message: message.text == "output created"):
        player.keyboard.press("KeyA")


def test_an_effect_starts_within_its_frame_unless_the_tab_is_hidden(listener):
    listener.python("chores.append(lambda: (host.speaker.play('jump', 1.5), host.speaker.play('no-such')))")
    [sound] = listener.frame.evaluate("clock.tick(20).then(() => structuredClone(started))")
    seconds = pytest.approx(soundfile.info(EFFECTS / "jump.ogg").duration, abs=0.03)
    assert sound == {"when": 0, "loop": False, "seconds": seconds, "pitch": 1.5}

    show = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    listener.frame.evaluate(show, True)
    listener.wait_for("output.state === 'suspended'")
    listener.python("host.speaker.play('jump')")
    assert listener.frame.evaluate("started.length") == 1
    listener.frame.evaluate(show, False)
    listener.wait_for("output.state === 'running'")


def test_a_browser_that_refuses_vorbis_has_effects_and_music(visit):
    player = visit(LISTEN + REFUSE_VORBIS, sound=True).open().to_title().take_over()
    player.keyboard.press("KeyA")
    player.wait_for("parts.length")
    player.python("import js; js.window.playJump = lambda: host.speaker.play('jump')")
    player.wait_for("(playJump(), started.some((note) => !note.when))")
    effects = player.frame.evaluate("started.filter((note) => !note.when)")
    assert effects[0]["seconds"] == pytest.approx(soundfile.info(EFFECTS / "jump.ogg").duration, abs=0.003)


def test_other_browsers_never_download_the_decoder(listener, itch):
    listener.python("host.speaker.loop('caves')")
    listener.wait_for("started.length")
    assert itch.find("vorbis-decoder*") not in dict(itch.sent)


def test_a_tune_plays_on_with_no_gap_and_only_two_parts_decoded(listener):
    for _ in range(2):
        listener.python("host.speaker.loop('caves')")
    listener.wait_for("parts.length === 3")
    started, held = listener.frame.evaluate(f"[started, {SAMPLES_HELD}]")
    ends = [note["when"] + note["seconds"] for note in started[:2]]
    assert [note["when"] for note in started[1:]] == pytest.approx(ends, abs=ONE_SAMPLE / 100)
    assert held == [False, True, True]
    assert listener.frame.evaluate("output.sampleRate") == soundfile.info(MUSIC / "caves.ogg").samplerate


def test_a_tune_that_is_replaced_ends_at_once_and_gives_up_its_samples(listener):
    for count, tune in ((2, "boss"), (4, "caves")):
        listener.python(f"host.speaker.loop({tune!r})")
        listener.wait_for(f"parts.length === {count}")
    listener.wait_for("started[0].ended && started[1].ended")
    assert listener.frame.evaluate("output.currentTime < started[1].when")
    assert listener.frame.evaluate(SAMPLES_HELD) == [False, False, True, True]


def test_the_browser_keeps_no_record_of_each_tune_s_download(listener):
    records = "performance.getEntriesByType('resource').length"
    before = listener.frame.evaluate(records)
    listener.python("host.speaker.loop('caves')")
    listener.wait_for("parts.length")
    assert listener.frame.evaluate(records) == before > 0
