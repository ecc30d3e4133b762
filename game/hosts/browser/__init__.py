"""The browser host: canvas and Web Audio, through the JavaScript in web/src."""
