package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/limbic/limbic/internal/base/problem"
)

// resolve turns a path written in a file in dir into a path within the file system.
func (l *loader) resolve(at problem.Pos, dir, written string) (string, bool) {
	name := strings.ReplaceAll(written, `\`, "/")
	if path.IsAbs(name) {
		dir = "."
	}
	file := path.Join(dir, name)
	switch {
	case name == "":
		l.errorf(at, "the file name is empty")
	case strings.HasPrefix(name[1:], ":/"):
		l.errorf(at, "the path %s names a drive: make it relative to this file", quote(written))
	case file == ".." || strings.HasPrefix(file, "../"):
		l.errorf(at, "the path %s leads outside the folder that files are read from", quote(written))
	default:
		return file, true
	}
	return "", false
}

// resolveAttr resolves the path in one of e's attributes.
func (l *loader) resolveAttr(e *element, attr string) (string, bool) {
	return l.resolve(e.pos, path.Dir(e.pos.File), e.attr(attr))
}

// readFile reads a file. For messages, at is where it is named and what is its kind, such as "image".
func (l *loader) readFile(at problem.Pos, file, what string) ([]byte, bool) {
	// Asking first avoids waiting on a pipe or reading a device without end.
	info, err := fs.Stat(l.fsys, file)
	var data []byte
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a file")
	case info.Size() > maxFileBytes:
		err = fmt.Errorf("it is larger than %d MiB", maxFileBytes>>20)
	default:
		if err := l.spend(at, &l.bytes, info.Size()); err != nil {
			return nil, false
		}
		data, err = fs.ReadFile(l.fsys, file)
	}
	if err != nil {
		l.errorf(at, "cannot read the %s %s: %s", what, file, fileCause(err))
		return nil, false
	}
	if !slices.Contains(l.result.Files, file) {
		l.result.Files = append(l.result.Files, file)
	}
	return data, true
}

func fileCause(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}

// readDocument reads a map, tileset or template, as kind says, and gives its
// validated root (nil on failure) and its size in bytes. The content tells XML
// from JSON, since Tiled allows several extensions for each.
func (l *loader) readDocument(at problem.Pos, file, kind string) (*element, int) {
	data, ok := l.readFile(at, file, kind)
	if !ok {
		return nil, 0
	}
	start := problem.Pos{File: file, Line: 1, Column: 1}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		l.errorf(start, "cannot read the text: %v", err)
		return nil, 0
	}
	var root *element
	switch content := bytes.TrimSpace(text); {
	case len(content) == 0:
		l.errorf(start, "the file is empty, but should be a Tiled %s", kind)
	case content[0] == '<':
		root = l.parseXML(file, text, !bytes.Equal(text, data))
	case content[0] == '{':
		root = l.parseJSON(file, text, kind)
	default:
		l.errorf(start, "this is not a Tiled %s: it is neither XML nor JSON", kind)
	}
	if root == nil {
		return nil, 0
	}
	if root.name != kind {
		l.errorf(root.pos, "this is not a Tiled %s: it holds a %s", kind, quote(root.name))
		return nil, 0
	}
	before := l.errorCount
	l.validate(root)
	if l.errorCount > before {
		return nil, 0
	}
	return root, len(text)
}
