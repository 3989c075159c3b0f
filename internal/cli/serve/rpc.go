// Package serve mirrors package sim as JSON-RPC 2.0, one message a line.
package serve

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/sim"
)

// longestLine is the most bytes of a message.
const longestLine = 1 << 20

// The codes of errors: JSON-RPC's, and then ours.
const (
	codeParse   = -32700
	codeRequest = -32600
	codeMethod  = -32601
	codeParams  = -32602
	codeRefused = 1
	codeUnknown = 2
	codeMistake = 3
)

// Server answers the requests of one client, in order.
type Server struct {
	Simulation *sim.Simulation
	// Tell says something to whoever started the server, outside the protocol.
	Tell func(sentence string)
	// journal has the entries that no run has given yet, of the wanted kinds. With none wanted it has all.
	journal []sim.Entry
	wanted  []string
	// files are the unrecorded saves of this run, as they were when last read or written.
	files map[string]os.FileInfo
}

type request struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Method  string          `json:"method"`
	Params  json.RawMessage `json:"params"`
}

type response struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *failure        `json:"error,omitempty"`
}

type failure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Data has the mistakes of a file, a step or an expression.
	Data problem.List `json:"data,omitempty"`
}

func (f *failure) Error() string { return f.Message }

func failureOf(err error) *failure {
	if own, is := errors.AsType[*failure](err); is {
		return own
	}
	if problems, has := errors.AsType[problem.List](err); has {
		return &failure{codeMistake, err.Error(), problems}
	}
	if errors.Is(err, sim.ErrUnknown) {
		return &failure{Code: codeUnknown, Message: err.Error()}
	}
	return &failure{Code: codeRefused, Message: err.Error()}
}

func failed(id json.RawMessage, code int, words string) *response {
	return &response{Version: "2.0", ID: id, Error: &failure{Code: code, Message: words}}
}

// Serve answers until the input ends, or the output cannot be written.
func (s *Server) Serve(in io.Reader, out io.Writer) error {
	lines, encoder := bufio.NewReaderSize(in, longestLine+len("\r\n")), json.NewEncoder(out)
	for {
		line, ended := lines.ReadSlice('\n')
		isTooLong := errors.Is(ended, bufio.ErrBufferFull)
		for errors.Is(ended, bufio.ErrBufferFull) {
			_, ended = lines.ReadSlice('\n')
		}
		var err error
		if isTooLong {
			err = encoder.Encode(failed(nil, codeRequest, fmt.Sprintf("a message can have at most %d MB", longestLine>>20)))
		} else {
			// The writers of .NET begin with a byte order mark.
			err = s.answerLine(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), encoder)
		}
		switch {
		case err != nil || errors.Is(ended, io.EOF):
			return err
		case ended != nil:
			return ended
		}
	}
}

func (s *Server) answerLine(line []byte, out *json.Encoder) error {
	var batch []json.RawMessage
	switch {
	case len(line) == 0:
		return nil
	case !utf8.Valid(line) || !json.Valid(line):
		return out.Encode(failed(nil, codeParse, "the line is not JSON in UTF-8; write one whole message on each line"))
	case json.Unmarshal(line, &batch) != nil || len(batch) == 0:
		if answer := s.answer(line); answer != nil {
			return out.Encode(answer)
		}
		return nil
	}
	var answers []*response
	for _, one := range batch {
		if answer := s.answer(one); answer != nil {
			answers = append(answers, answer)
		}
	}
	if len(answers) == 0 {
		return nil
	}
	return out.Encode(answers)
}

// answer gives nil for a notification, which is a request with no id.
func (s *Server) answer(data []byte) *response {
	var r request
	err := json.Unmarshal(data, &r)
	if r.ID != nil && bytes.ContainsAny(r.ID[:1], "[{tf") {
		return failed(nil, codeRequest, "an id is a number or a string")
	}
	if err != nil || r.Version != "2.0" || r.Method == "" {
		return failed(r.ID, codeRequest, `a request is an object with "jsonrpc": "2.0" and a "method"`)
	}
	result, err := s.call(&r)
	switch {
	case r.ID == nil && err != nil:
		s.Tell(fmt.Sprintf("%s: %s", message.Printable(r.Method), message.Printable(err.Error())))
		return nil
	case r.ID == nil:
		return nil
	case err != nil:
		return &response{Version: "2.0", ID: r.ID, Error: failureOf(err)}
	}
	return &response{Version: "2.0", ID: r.ID, Result: result}
}

func (s *Server) call(r *request) (json.RawMessage, error) {
	m, known := methods[r.Method]
	if !known {
		hint := message.Hint(r.Method, slices.Collect(maps.Keys(methods)))
		return nil, &failure{Code: codeMethod, Message: fmt.Sprintf("there is no method %q%s", r.Method, hint)}
	}
	p, err := m.read(r.Params)
	if err != nil {
		return nil, &failure{Code: codeParams, Message: r.Method + ": " + err.Error()}
	}
	return m.call(s, p)
}
