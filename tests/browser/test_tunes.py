import base64
import sys

import pytest
import soundfile

from game.paths import MUSIC
from game.publish.web.packing import files_in
from tests.browser.firefox import launched_firefox

TUNES = files_in(MUSIC, "*.ogg")
# As Safari does before 18.4. The tests keep the real decoder, to compare with.
REFUSE_VORBIS = """
window.decodeNatively = BaseAudioContext.prototype.decodeAudioData;
BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("", "EncodingError"));
"""

# Renders a tune and its first second again, as the page queues them.
COMPARE = """void Promise.all([import("./{samples}"), import("./{tune}")]).then(async ([samples, tune]) => {{
    const parts = await samples.download("{parts}");
    const context = new OfflineAudioContext(2, {length} + 44100, 44100);
    const queue = tune.queueParts(parts, context.destination);
    for (const _ of [...parts, "again"]) await queue.next();
    const played = await context.startRendering();
    const file = Uint8Array.from(atob("{file}"), (letter) => letter.charCodeAt());
    const whole = await (window.decodeNatively ?? context.decodeAudioData).call(context, file.buffer);
    let different = 0;
    for (const channel of [0, 1]) {{
        const theirs = whole.getChannelData(channel);
        played.getChannelData(channel).subarray({lead}).forEach((sample, at) => {{
            different += !(Math.abs(sample - theirs[at % {length}]) <= {tolerance});
        }});
    }}
    window.compared = {{ different }};
}}).catch((error) => {{ window.compared = String(error) }})"""
LEAD = 2205  # samples, or 0.05 s


def compare(tunes, itch, evaluate, wait_until, tolerance=2**-20):
    assert tunes
    for tune in tunes:
        evaluate("window.compared = null")
        paths = {name: itch.find(f"scripts-*/{name}.js") for name in ("samples", "tune")}
        file = {"file": base64.b64encode(tune.read_bytes()).decode(), "length": soundfile.info(tune).frames}
        parts = itch.find(f"music/{tune.stem}-*")
        evaluate(COMPARE.format(parts=parts, lead=LEAD, tolerance=tolerance, **paths, **file))
        wait_until("window.compared")
        assert evaluate("compared") == {"different": 0}, tune.name


def test_in_chromium_a_tune_played_in_parts_is_the_whole_file_looped_to_the_sample(itch, visit):
    player = visit(sound=True).open().to_title_alone()
    compare(TUNES, itch, player.frame.evaluate, player.wait_for)


def test_a_browser_that_refuses_vorbis_decodes_the_same_tune(itch, visit):
    player = visit(REFUSE_VORBIS, sound=True).open().to_title()
    compare(TUNES[:1], itch, player.frame.evaluate, player.wait_for, tolerance=2**-15)  # one step of 16 bits


@pytest.mark.skipif(sys.platform != "linux", reason="it drives Debian's firefox-esr")
def test_in_firefox_a_tune_played_in_parts_is_the_whole_file_looped_to_the_sample(itch, tmp_path):
    with launched_firefox(tmp_path) as firefox:
        firefox.open(itch.store_url)
        firefox.wait_for("title")
        compare(
            TUNES[:1], itch, firefox.evaluate, lambda code: firefox.wait_until(lambda: firefox.evaluate(code))
        )
