package lsp

import "github.com/limbic/limbic/internal/scenario/assist"

// These are the parts of the Language Server Protocol 3.17 that the server uses.

const codeNotInitialized = -32002

const capabilities = `{
	"textDocumentSync": {"openClose": true, "change": 1},
	"completionProvider": {"triggerCharacters": [".", "\"", "'", "(", "{", "/"]},
	"hoverProvider": true,
	"definitionProvider": true
}`

// params has those of every method that is about a document.
type params struct {
	TextDocument struct {
		URI     string
		Version int
		Text    string
	}
	Position       assist.Position
	ContentChanges []struct {
		Range *assist.Range
		Text  string
	}
}

type location struct {
	URI   string       `json:"uri"`
	Range assist.Range `json:"range"`
}

type hover struct {
	Contents markup       `json:"contents"`
	Range    assist.Range `json:"range"`
}

type markup struct {
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

type completionItem struct {
	Label         string   `json:"label"`
	Kind          int      `json:"kind"`
	Detail        string   `json:"detail,omitempty"`
	Documentation string   `json:"documentation,omitempty"`
	SortText      string   `json:"sortText"`
	TextEdit      textEdit `json:"textEdit"`
}

type textEdit struct {
	Range   assist.Range `json:"range"`
	NewText string       `json:"newText"`
}

var itemKinds = map[assist.Kind]int{
	assist.Function: 3, assist.Field: 5, assist.Local: 6, assist.Key: 10, assist.Value: 12, assist.Step: 14, assist.Name: 21,
}

type publication struct {
	URI string `json:"uri"`
	// Version is left out for a file that is not open.
	Version     int          `json:"version,omitempty"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

type diagnostic struct {
	Range    assist.Range `json:"range"`
	Severity int          `json:"severity"`
	Source   string       `json:"source"`
	Message  string       `json:"message"`
}

const severityError, severityWarning = 1, 2
