//go:build js

// Wasm is the program that a browser runs. It lives in a frame, since Ebitengine takes a
// whole document, and speaks to the page around it through the object that page/main.js makes.
package main

import (
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/limbic/limbic/game"
	"github.com/limbic/limbic/internal/live"
	"github.com/limbic/limbic/internal/web"
)

func main() {
	page := js.Global().Get("parent").Get("limbic")
	if err := run(page); err != nil {
		page.Call("fail", err.Error())
	}
}

func run(page js.Value) error {
	drafts := live.NewDrafts(func(name, text string) error {
		if !page.Call("rewrite", name, text).Bool() {
			return errors.New("the pane has changes to it that are not saved yet")
		}
		return nil
	})
	page.Call("connect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		drafts.Save(args[0].String(), args[1].String())
		return nil
	}))
	window, err := web.Window(page.Get("query").String(), drafts, func(pane web.Pane) {
		text, _ := json.Marshal(pane) // it has only strings and whole numbers
		page.Call("show", string(text))
	})
	if err != nil {
		return err
	}
	if report := js.Global().Get("parent").Get("limbicReport"); report.Truthy() {
		window.Report = func(text []byte) error {
			report.Invoke(string(text))
			return nil
		}
	}
	return game.Run(window)
}
