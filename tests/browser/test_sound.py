import pytest
import soundfile

from game.paths import EFFECTS, MUSIC
from game.publish.web.packing import files_in
from tests.browser.test_tunes import REFUSE_VORBIS

LISTEN = """
window.started = [];
window.tunes = [];
window.decoded = 0;
window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.output = this;
        console.info("output created");
    }
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).finally(() => console.info(`decoded ${++decoded}`));
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when = 0) {
    const { loop, loopEnd, buffer } = this;
    const note = { when, loop, seconds: loopEnd || buffer.duration, pitch: this.playbackRate.value };
    this.addEventListener("ended", () => { note.ended = true });
    started.push(note);
    if (loop) tunes.push(buffer);
    start.call(this, when);
};
"""
EFFECT_COUNT = len(files_in(EFFECTS, "*.ogg"))
ONE_SAMPLE = 1 / 44_100


@pytest.fixture
def listener(visit):
    player = visit(LISTEN, sound=True).open().to_title().take_over()
    player.python("host.speaker.loop(None)")
    player.wait_for(f"decoded >= {EFFECT_COUNT}")
    player.keyboard.press("KeyA")
    player.wait_for("output.state === 'running'")
    player.frame.evaluate("started = []")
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
    player.wait_for("tunes.length")
    player.python("import js; js.window.playJump = lambda: host.speaker.play('jump')")
    player.wait_for("(playJump(), started.some((note) => !note.loop))")
    effects = player.frame.evaluate("started.filter((note) => !note.loop)")
    assert effects[0]["seconds"] == pytest.approx(soundfile.info(EFFECTS / "jump.ogg").duration, abs=0.003)


def test_other_browsers_never_download_the_decoder(listener, itch):
    listener.python("host.speaker.loop('caves')")
    listener.wait_for("started.length")
    assert itch.find("vorbis-decoder*") not in dict(itch.sent)


def test_each_tune_loops_at_its_exact_length_in_place_of_the_last(listener):
    tunes = files_in(MUSIC, "*.ogg")
    assert tunes
    for count, tune in enumerate(tunes, 1):
        listener.python(f"host.speaker.loop({tune.stem!r})")
        listener.wait_for(f"started.length >= {count}")
        listener.python(f"host.speaker.loop({tune.stem!r})")
    listener.wait_for("started.slice(0, -1).every((note) => note.ended)")
    started = listener.frame.evaluate("started")
    lengths = [soundfile.info(tune).duration for tune in tunes]
    assert [note["seconds"] for note in started] == pytest.approx(lengths, abs=ONE_SAMPLE / 2)
    assert all(note["loop"] for note in started)
    assert "ended" not in started[-1]


def test_the_browser_keeps_no_record_of_each_tune_s_download(listener):
    records = "performance.getEntriesByType('resource').length"
    before = listener.frame.evaluate(f"tunes = [], {records}")
    listener.python("host.speaker.loop('caves')")
    listener.wait_for("tunes.length === 1")
    assert listener.frame.evaluate(records) == before > 0


def test_a_tune_takes_no_room_until_the_last_has_given_up_its_own(listener):
    listener.frame.evaluate("tunes = []")
    listener.python("host.speaker.loop('boss')")
    listener.wait_for("tunes.length === 1")
    listener.frame.evaluate(
        """() => {
            window.AudioBuffer = class extends AudioBuffer {
                constructor(options) {
                    super(options);
                    window.samplesStillHeld = tunes[0].getChannelData(0).length;
                }
            };
        }"""
    )
    listener.python("host.speaker.loop('caves')")
    listener.wait_for("tunes.length === 2")
    assert listener.frame.evaluate("samplesStillHeld") == 0


def test_a_tune_gives_up_its_samples_as_it_ends(listener):
    listener.frame.evaluate("tunes = []")
    for count, tune in enumerate(("boss", "caves"), 1):
        listener.python(f"host.speaker.loop({tune!r})")
        listener.wait_for(f"tunes.length === {count}")
    listener.wait_for("started[0].ended")
    samples = "tunes.map((tune) => [0, 1].map((channel) => tune.getChannelData(channel).length))"
    assert listener.frame.evaluate(samples) == [[0, 0], [soundfile.info(MUSIC / "caves.ogg").frames] * 2]
