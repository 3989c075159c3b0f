// Package game is Limbic's window: the loop that steps a session, and the input that steers it.
// Its one entry point is [Run]. Other programs should embed package sim instead.
//
// To change:
//
//   - the order of work in a frame: window.go;
//   - how the window stays live during long work: relay.go, the list of such work in jobs.go, and waiting.go;
//   - when a paused window is left undrawn: rest.go;
//   - how real time becomes ticks: clock.go;
//   - a key's meaning: shortcuts.go, and the list in ui/internal/chrome/help.go;
//   - how keys, the mouse and the clipboard are read on each system: input.go, keyboard.go, mouse.go, paste.go;
//   - clicking, dragging and zooming the world: pointer.go, camera.go;
//   - what the Director shows, and at what speed: ui/model/director.go;
//   - saving, loading, restarting and quitting: saves.go, leaving.go;
//   - how the world looks: package internal/scene;
//   - the panels round it: package ui;
//   - what --screenshot takes, and what the end-to-end tests can see: screenshot.go, report.go, footprint.go.
package game
