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

COMPARE = """void import("./{samples}").then(async ({{ decodeTune, download }}) => {{
    const joined = await decodeTune(await download("{parts}"));
    const file = Uint8Array.from(atob("{file}"), (letter) => letter.charCodeAt());
    const context = new OfflineAudioContext(1, 1, 44100);
    const whole = await (window.decodeNatively ?? context.decodeAudioData).call(context, file.buffer);
    let different = 0;
    for (const channel of [0, 1]) {{
        const ours = joined.getChannelData(channel);
        whole.getChannelData(channel).forEach((sample, at) => {{
            different += !(Math.abs(sample - ours[at]) <= {tolerance});
        }});
    }}
    window.compared = {{ length: joined.length, different }};
}}).catch((error) => {{ window.compared = String(error) }})"""


def compare(tunes, itch, evaluate, wait_until, tolerance=0):
    assert tunes
    for tune in tunes:
        evaluate("window.compared = null")
        paths = {"samples": itch.find("scripts-*/samples.js"), "parts": itch.find(f"music/{tune.stem}-*")}
        evaluate(
            COMPARE.format(file=base64.b64encode(tune.read_bytes()).decode(), tolerance=tolerance, **paths)
        )
        wait_until("window.compared")
        assert evaluate("compared") == {"length": soundfile.info(tune).frames, "different": 0}, tune.name


def test_in_chromium_a_tune_joined_from_its_parts_is_the_whole_file_s_to_the_sample(itch, visit):
    player = visit(sound=True).open().to_title_alone()
    compare(TUNES, itch, player.frame.evaluate, player.wait_for)


def test_a_browser_that_refuses_vorbis_decodes_the_same_tune(itch, visit):
    player = visit(REFUSE_VORBIS, sound=True).open().to_title()
    compare(TUNES[:1], itch, player.frame.evaluate, player.wait_for, tolerance=2**-15)  # one step of 16 bits


@pytest.mark.skipif(sys.platform != "linux", reason="it drives Debian's firefox-esr")
def test_in_firefox_a_tune_joined_from_its_parts_is_the_whole_file_s_to_the_sample(itch, tmp_path):
    with launched_firefox(tmp_path) as firefox:
        firefox.open(itch.store_url)
        firefox.wait_for("title")
        compare(
            TUNES[:1], itch, firefox.evaluate, lambda code: firefox.wait_until(lambda: firefox.evaluate(code))
        )
