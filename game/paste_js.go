package game

import (
	"strings"
	"syscall/js"

	"github.com/limbic/limbic/internal/session/view"
)

// pending is what the browser has pasted since the last frame.
var pending string

// A page may read the clipboard without permission only in a paste event. Ebitengine cancels every key event that
// reaches it, which would cancel the paste too, so we stop Ctrl+V before it gets there.
func init() {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return
	}
	document.Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		char := event.Get("key").String()
		command := (event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()) && !event.Get("altKey").Bool()
		if command && (strings.EqualFold(char, "v") || isForeign(char) && event.Get("code").String() == "KeyV") {
			event.Call("stopPropagation")
		}
		return nil
	}), true)
	document.Call("addEventListener", "paste", js.FuncOf(func(_ js.Value, args []js.Value) any {
		pending += args[0].Get("clipboardData").Call("getData", "text/plain").String()
		return nil
	}))
}

// pasted gives what the browser has pasted, when a field is there to take it.
func pasted(_ []view.Stroke, typing bool) (text string, _ error) {
	if typing {
		text = pending
	}
	pending = ""
	return text, nil
}
