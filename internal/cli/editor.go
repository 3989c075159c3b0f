package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/term"

	"github.com/limbic/limbic/internal/base/problem"
)

// editor opens files in the user's own.
type editor struct {
	// inTerminal is set while an editor has the terminal that the program was started from.
	inTerminal atomic.Bool
}

var terminalEditors = []string{"vi", "vim", "nvim", "nano", "pico", "micro", "hx", "kak", "joe", "mcedit"}

// open starts the editor, and does not wait for it.
func (e *editor) open(at problem.Pos) error {
	file, err := filepath.Abs(at.File)
	if err == nil {
		_, err = os.Stat(file)
	}
	if err != nil {
		return fmt.Errorf("there is no file %s to edit", at.File)
	}
	words := editorCommand(cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")), file, max(at.Line, 1))
	command, needsTerminal := exec.Command(words[0], words[1:]...), slices.Contains(terminalEditors, programName(words[0]))
	if needsTerminal {
		switch {
		case !term.IsTerminal(int(os.Stdin.Fd())):
			return fmt.Errorf("%s needs a terminal; start limbic from one, or set VISUAL to another editor", words[0])
		case e.inTerminal.Load():
			return errors.New("your editor is open in the terminal already")
		}
		command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	}
	if err := command.Start(); err != nil {
		return fmt.Errorf("cannot start %s; set VISUAL to your editor", words[0])
	}
	e.inTerminal.Store(needsTerminal)
	go func() {
		_ = command.Wait() // how the editor ended is its own affair
		e.inTerminal.Store(false)
	}()
	return nil
}

// editorCommand gives the words that open a line. No shell reads them, so a file can have any name.
func editorCommand(chosen, file string, line int) []string {
	words := strings.Fields(chosen)
	if _, err := exec.LookPath(chosen); err == nil {
		words = []string{chosen} // a path with spaces in it
	}
	if len(words) == 0 {
		return append(systemEditor(), file)
	}
	number := strconv.Itoa(line)
	switch programName(words[0]) {
	case "code", "code-insiders", "codium", "cursor":
		return append(words, "--goto", file+":"+number)
	case "subl", "zed", "hx":
		return append(words, file+":"+number)
	case "idea", "goland", "pycharm", "rider", "kate", "mate":
		return append(words, "--line", number, file)
	case "notepad++":
		return append(words, "-n"+number, file)
	case "notepad", "open", "xdg-open":
		return append(words, file)
	}
	return append(words, "+"+number, file)
}

// systemEditor opens a text file, though at no line.
func systemEditor() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"notepad"}
	case "darwin":
		return []string{"open", "-t"}
	}
	return []string{"xdg-open"}
}

func programName(path string) string {
	return strings.ToLower(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
