package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
)

// largestMessage leaves room for the largest file that a scenario can have, however it is escaped.
const largestMessage = 16 << 20

// stream frames messages for jsonrpc2. The library's own framing takes any size, and hangs up on the first
// malformed message. This one answers it with an error, and goes on.
type stream struct {
	in      *bufio.Reader
	writing sync.Mutex
	out     io.Writer
}

// ReadObject implements jsonrpc2.ObjectStream.
func (s *stream) ReadObject(message any) error {
	for {
		err := s.read(message)
		refusal, isRefusal := errors.AsType[*jsonrpc2.Error](err)
		if !isRefusal {
			return err
		}
		// The library has no way to write a null id.
		if err := s.WriteObject(map[string]any{"jsonrpc": "2.0", "id": nil, "error": refusal}); err != nil {
			return err
		}
	}
}

func (s *stream) read(message any) error {
	size, err := s.readHeader()
	if err != nil {
		return err
	}
	if size > largestMessage {
		if _, err := io.CopyN(io.Discard, s.in, size); err != nil {
			return err
		}
		return refuse(jsonrpc2.CodeInvalidRequest, "the message is larger than %d MB", largestMessage>>20)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(s.in, body); err != nil {
		return err
	}
	if !json.Valid(body) {
		return refuse(jsonrpc2.CodeParseError, "the message is not JSON")
	}
	if err := json.Unmarshal(body, &jsonrpc2.Request{}); err != nil || json.Unmarshal(body, message) != nil {
		return refuse(jsonrpc2.CodeInvalidRequest, "the message must be one request, with a method, and any id a whole number or text")
	}
	return nil
}

// contentLength is not tied to the start of a line, so that it is found again after a body of unknown length.
var contentLength = regexp.MustCompile(`(?i)content-length: *(\d{1,18})\s*$`)

// readHeader gives the size of the body.
func (s *stream) readHeader() (int64, error) {
	size, lines := int64(-1), 0
	for ; ; lines++ {
		// Only so much of a line is kept as fits the buffer.
		line, err := s.in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return 0, err
		}
		if match := contentLength.FindSubmatch(line); match != nil {
			size, _ = strconv.ParseInt(string(match[1]), 10, 64) // 18 digits always fit
		}
		if text := string(line); lines > 0 && (text == "\r\n" || text == "\n") {
			break
		}
	}
	if size < 0 {
		return 0, refuse(jsonrpc2.CodeParseError, "the message has no Content-Length")
	}
	return size, nil
}

// WriteObject implements jsonrpc2.ObjectStream.
func (s *stream) WriteObject(message any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return jsonrpc2.VSCodeObjectCodec{}.WriteObject(s.out, message)
}

// Close implements jsonrpc2.ObjectStream. The streams are the caller's.
func (s *stream) Close() error { return nil }

func refuse(code int64, format string, args ...any) error {
	return &jsonrpc2.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
