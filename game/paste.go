//go:build !js

package game

import (
	"errors"
	"slices"
	"time"

	"github.com/atotto/clipboard"

	"github.com/limbic/limbic/internal/session/view"
)

// pasted returns the clipboard's text if one of the strokes is Ctrl+V and a field has the keyboard.
func pasted(strokes []view.Stroke, typing bool) (string, error) {
	if !typing || !slices.ContainsFunc(strokes, func(s view.Stroke) bool { return s.Command && s.Key == "v" }) {
		return "", nil
	}
	if clipboard.Unsupported {
		return "", errors.New("cannot paste: install xclip, xsel or wl-clipboard")
	}
	// On X11 the text comes from the program that copied it, which may have hung.
	answer := make(chan string, 1)
	go func() {
		text, _ := clipboard.ReadAll() // it fails when the clipboard holds no text
		answer <- text
	}()
	select {
	case text := <-answer:
		if text == "" {
			return "", errors.New("there is no text to paste")
		}
		return text, nil
	case <-time.After(5 * time.Second):
		return "", errors.New("cannot paste: the clipboard does not answer")
	}
}
