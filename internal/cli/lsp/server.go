// Package lsp is the language server: it speaks the protocol, and finds the scenario that a file is part of.
// The answers are those of package assist.
package lsp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
)

// Options are a server's streams, and what it needs to know of its program.
type Options struct {
	In       io.Reader
	Out, Log io.Writer
	Version  string
	// Extensions may be nil.
	Extensions *scenario.Extensions
}

// server answers one message at a time. Only its checker runs beside it.
type server struct {
	Options
	desk                  desk
	checker               *checker
	initialized, shutDown bool
}

// Serve runs until the editor says exit, or closes the input.
func Serve(options Options) error {
	s := &server{Options: options, checker: newChecker()}
	s.desk = desk{extensions: options.Extensions, maps: &scenario.MapCache{}, open: map[string]document{}}
	framed := &stream{in: bufio.NewReader(options.In), out: options.Out}
	conn := jsonrpc2.NewConn(context.Background(), framed, jsonrpc2.HandlerWithError(s.handle), jsonrpc2.SetLogger(log.New(options.Log, "limbic: ", 0)))
	s.checker.run(conn)
	if !s.shutDown {
		return errors.New("the editor left without asking for a shutdown")
	}
	return nil
}

var documentMethods = map[string]func(s *server, file string, p params) (any, error){
	"textDocument/didOpen":    (*server).didOpen,
	"textDocument/didChange":  (*server).didChange,
	"textDocument/didClose":   (*server).didClose,
	"textDocument/completion": (*server).complete,
	"textDocument/hover":      (*server).hover,
	"textDocument/definition": (*server).definition,
}

func (s *server) handle(_ context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	method := documentMethods[request.Method]
	switch {
	case request.Method == "exit":
		return nil, conn.Close()
	case s.shutDown:
		return nil, refuse(jsonrpc2.CodeInvalidRequest, "the server has been shut down")
	case request.Method == "initialize":
		s.initialized = true
		return map[string]any{"capabilities": json.RawMessage(capabilities), "serverInfo": map[string]string{"name": "limbic", "version": s.Version}}, nil
	case !s.initialized:
		return nil, refuse(codeNotInitialized, "initialize comes first")
	case request.Method == "shutdown":
		s.shutDown = true
		return nil, nil
	case method == nil && request.Notif:
		return nil, nil
	case method == nil:
		return nil, refuse(jsonrpc2.CodeMethodNotFound, "there is no method %.100q", request.Method)
	}
	var p params
	if request.Params == nil || json.Unmarshal(*request.Params, &p) != nil || p.TextDocument.URI == "" {
		return nil, refuse(jsonrpc2.CodeInvalidParams, "the parameters are not those of %s", request.Method)
	}
	file, isFile := fileOf(p.TextDocument.URI)
	if !isFile {
		return nil, nil // such as a buffer with no name, which is in no folder and so in no scenario
	}
	return method(s, file, p)
}

func (s *server) didOpen(file string, p params) (any, error) {
	s.edit(file, &document{p.TextDocument.URI, p.TextDocument.Version, p.TextDocument.Text})
	return nil, nil
}

func (s *server) didChange(file string, p params) (any, error) {
	for _, change := range p.ContentChanges {
		if change.Range != nil {
			return nil, refuse(jsonrpc2.CodeInvalidParams, "a change must have the whole text")
		}
		s.edit(file, &document{p.TextDocument.URI, p.TextDocument.Version, change.Text})
	}
	return nil, nil
}

func (s *server) didClose(file string, _ params) (any, error) {
	s.edit(file, nil)
	return nil, nil
}

// edit replaces a document, or with nil closes it. The checker may be reading the old table, so it makes a new one.
func (s *server) edit(file string, edited *document) {
	s.desk.open = maps.Clone(s.desk.open)
	delete(s.desk.open, file)
	if edited != nil {
		s.desk.open[file] = *edited
	}
	s.checker.offer(s.desk)
}

// project gives the scenario that a file is part of, and the file's name in it.
func (s *server) project(file string) (project assist.Project, name string, ok bool) {
	main, ok := s.checker.mainOf(file)
	if !ok {
		main, ok = s.desk.findMain(file, func(main string) assist.Report { return s.desk.project(main).Check() })
	}
	return s.desk.project(main), nameOf(file), ok
}

func (s *server) complete(file string, p params) (any, error) {
	items := []completionItem{}
	project, name, ok := s.project(file)
	if !ok {
		return items, nil
	}
	completion := project.Complete(name, p.Position)
	for i, c := range completion.Choices {
		items = append(items, completionItem{c.Word, itemKinds[c.Kind], c.What, c.About, fmt.Sprintf("%06d", i), textEdit{completion.Range, c.Insert}})
	}
	return items, nil
}

func (s *server) explain(file string, at assist.Position) *assist.Meaning {
	project, name, ok := s.project(file)
	if !ok {
		return nil
	}
	return project.Explain(name, at)
}

func (s *server) hover(file string, p params) (any, error) {
	m := s.explain(file, p.Position)
	if m == nil {
		return nil, nil
	}
	return hover{markup{"plaintext", m.Help}, m.Range}, nil
}

func (s *server) definition(file string, p params) (any, error) {
	m := s.explain(file, p.Position)
	if m == nil || m.Definition == nil {
		return nil, nil
	}
	return location{s.desk.uriOf(beside(file, m.Definition.File)), m.Definition.Range}, nil
}
