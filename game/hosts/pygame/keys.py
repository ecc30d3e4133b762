"""Keys by position, under the names that the web gives them."""

from string import ascii_uppercase

import pygame

SCANCODES = 512
LAYOUT_CHARACTERS = range(ord("!"), 0x0E80)  # Latin to Thai


def _from(first: int, names: str, prefix: str = "") -> dict[int, str]:
    return {scancode: prefix + name for scancode, name in enumerate(names.split(), first)}


# SDL's scancodes are the USB keyboard's usage numbers, which come in runs.
PRINTED_KEYS = {
    **_from(pygame.KSCAN_A, " ".join(ascii_uppercase), "Key"),
    **_from(pygame.KSCAN_1, "1 2 3 4 5 6 7 8 9 0", "Digit"),
    **_from(pygame.KSCAN_MINUS, "Minus Equal BracketLeft BracketRight Backslash Backslash"),
    **_from(pygame.KSCAN_SEMICOLON, "Semicolon Quote Backquote Comma Period Slash"),
    pygame.KSCAN_NONUSBACKSLASH: "IntlBackslash",
    **_from(pygame.KSCAN_INTERNATIONAL1, "IntlRo"),
    **_from(pygame.KSCAN_INTERNATIONAL3, "IntlYen"),
}
KEY_NAMES = {
    **PRINTED_KEYS,
    **_from(pygame.KSCAN_RETURN, "Enter Escape Backspace Tab Space"),
    pygame.KSCAN_CAPSLOCK: "CapsLock",
    **_from(pygame.KSCAN_F1, "1 2 3 4 5 6 7 8 9 10 11 12", "F"),
    **_from(pygame.KSCAN_PRINTSCREEN, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"),
    **_from(pygame.KSCAN_RIGHT, "Right Left Down Up", "Arrow"),
    **_from(pygame.KSCAN_KP_DIVIDE, "Divide Multiply Subtract Add Enter", "Numpad"),
    **_from(pygame.KSCAN_KP_1, "1 2 3 4 5 6 7 8 9 0 Decimal", "Numpad"),
    **_from(pygame.KSCAN_LCTRL, "ControlLeft ShiftLeft AltLeft MetaLeft"),
    **_from(pygame.KSCAN_RCTRL, "ControlRight ShiftRight AltRight MetaRight"),
}


def layout_labels() -> dict[str, str]:
    """What the current layout types at each position."""
    # pygame's only way to SDL's key map: this tuple is looked up by character, and answers by scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    labels = {}
    for character in map(chr, LAYOUT_CHARACTERS):
        if character.isprintable() and (name := PRINTED_KEYS.get(scancode_of[ord(character)])):
            capital = character.upper()
            labels[name] = capital if len(capital) == 1 else character  # ß is not SS
    return labels
