"""SDL events as devices make them."""

import pygame


def key(scancode, types=0, mod=0, kind=pygame.KEYDOWN):
    return pygame.Event(kind, scancode=scancode, key=types, mod=mod)


def click(x, y, button=pygame.BUTTON_LEFT, touch=False):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=button, touch=touch)


def finger(kind, number, x, y, device=1):
    return pygame.Event(kind, finger_id=number, touch_id=device, x=x / 512, y=y / 288)


def drop(path):
    return pygame.Event(pygame.DROPFILE, file=str(path))
