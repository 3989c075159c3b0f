package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/sim"
)

// journalFile writes entries as lines of JSON, and keeps its first error.
type journalFile struct {
	file    *os.File
	buffer  *bufio.Writer
	encoder *json.Encoder
	err     error
}

// scenarioFiles are the kinds of file that a slip of the shell must not overwrite.
var scenarioFiles = []string{".yaml", ".yml", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".png", view.SaveExtension}

func (j *journalFile) open(name string, out io.Writer) error {
	switch {
	case name == "":
		return nil
	case slices.Contains(scenarioFiles, strings.ToLower(filepath.Ext(name))):
		return fmt.Errorf("--journal %s: that names a scenario's file or a save; a journal is JSON lines, so call it something like run.jsonl", name)
	case name != "-":
		file, err := os.Create(name)
		if err != nil {
			return fmt.Errorf("--journal: %w", err)
		}
		j.file, out = file, file
	}
	j.buffer = bufio.NewWriter(out)
	j.encoder = json.NewEncoder(j.buffer)
	j.encoder.SetEscapeHTML(false)
	return nil
}

func (j *journalFile) write(e sim.Entry) {
	if j.err == nil {
		j.err = j.encoder.Encode(e)
	}
}

func (j *journalFile) close() error {
	if j.buffer != nil {
		j.err = cmp.Or(j.err, j.buffer.Flush())
	}
	if j.file != nil {
		j.err = cmp.Or(j.err, j.file.Close())
	}
	if j.err != nil {
		return fmt.Errorf("--journal: %w", j.err)
	}
	return nil
}
