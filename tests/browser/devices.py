"""Stand-ins for a phone, a pad and a French keyboard."""

PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
LANDSCAPE = {"width": 844, "height": 390}
PORTRAIT = {"width": 390, "height": 844}

MOCK_PAD = """
window.rumbles = [];
window.pad = {
    index: 1, mapping: "standard", axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    vibrationActuator: { playEffect: async (_, effect) => rumbles.push(effect) },
};
window.pads = [null, null];
navigator.getGamepads = () => pads;
"""


def send_key(player, kind, code, key):
    """Playwright's own keyboard is always American."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})
