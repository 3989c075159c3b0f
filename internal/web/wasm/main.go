//go:build js

// Wasm is the program that a browser runs. It lives in a frame, since Ebitengine takes a
// whole document, and speaks to the page around it through the objects that page/program.d.ts describes.
package main

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/limbic/limbic/game"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/web"
)

func main() {
	page := js.Global().Get("parent").Get("limbic")
	if err := run(page); err != nil {
		page.Call("fail", err.Error())
	}
}

func run(page js.Value) error {
	drafts := session.NewDrafts(func(name, text string) error {
		if !page.Call("rewrite", name, text).Bool() {
			return errors.New("the pane has changes to it that are not saved yet")
		}
		return nil
	})
	drafts.LastGood = func(scenario string) map[string]string {
		var edits map[string]string
		// Edits that cannot be read are as good as none: the built-in files run in their place.
		_ = json.Unmarshal([]byte(page.Call("lastGood", scenario).String()), &edits)
		return edits
	}
	page.Call("connect", program(drafts))
	window, err := web.Window(page.Get("query").String(), drafts, func(pane web.Pane) {
		text, _ := json.Marshal(pane) // it has only strings and whole numbers
		page.Call("show", string(text))
	})
	if err != nil {
		return err
	}
	window.Edit = func(at problem.Pos) error {
		if !page.Call("edit", at.File, at.Line).Bool() {
			return errors.New("the pane cannot edit " + at.File)
		}
		return nil
	}
	window.Unsaved = func(unsaved bool) { page.Call("unsaved", unsaved) }
	if report := js.Global().Get("parent").Get("limbicReport"); report.Truthy() {
		window.Report = func(text []byte) error {
			report.Invoke(string(text))
			return nil
		}
	}
	return game.Run(window)
}

// program makes the object through which the page reads and saves files.
func program(drafts *session.Drafts) js.Value {
	object := js.Global().Get("Object").New()
	object.Set("builtIn", js.FuncOf(func(_ js.Value, args []js.Value) any {
		text, err := fs.ReadFile(scenario.Embedded(), args[0].String())
		if err != nil {
			return nil
		}
		return string(text)
	}))
	object.Set("save", js.FuncOf(func(_ js.Value, args []js.Value) any {
		drafts.Save(args[0].String(), args[1].String())
		return nil
	}))
	object.Set("attach", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var data []byte
		if !args[1].IsNull() {
			data, _ = base64.StdEncoding.DecodeString(args[1].String()) // the loader reports a file that is cut short
		}
		drafts.Attach(args[0].String(), data)
		return nil
	}))
	desk := &web.Desk{Drafts: drafts}
	object.Set("check", answering(desk.Check))
	object.Set("complete", answering(desk.Complete))
	object.Set("add", answering(desk.Add))
	object.Set("pack", answering(desk.Pack))
	object.Set("unpack", answering(desk.Unpack))
	return object
}

// answering makes a function that takes a question as JSON, and gives the answer or the error likewise.
func answering[T any](method func(web.Question) (T, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		var q web.Question
		var reply struct {
			Answer T      `json:"answer"`
			Error  string `json:"error,omitempty"`
		}
		err := json.Unmarshal([]byte(args[0].String()), &q)
		if err == nil {
			reply.Answer, err = method(q)
		}
		if err != nil {
			reply.Error = err.Error()
		}
		text, _ := json.Marshal(reply) // it has only strings and whole numbers
		return string(text)
	})
}
