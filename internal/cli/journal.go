package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/limbic/limbic/sim"
)

// journalFile writes entries as lines of JSON, and keeps its first error.
type journalFile struct {
	file    *os.File
	buffer  *bufio.Writer
	encoder *json.Encoder
	err     error
}

func (j *journalFile) open(name, save string, out io.Writer) error {
	if name == "" {
		return nil
	}
	if name != "-" {
		if err := checkJournalTarget(name, save); err != nil {
			return err
		}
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
