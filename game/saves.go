package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/files"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/model"
)

// handleSaves carries out what was asked of saves. A failure leaves the running session alone.
func (w *window) handleSaves(dropped string) {
	s := &w.state
	asked := s.Requests
	s.Requests.Save, s.Requests.ListSaves = false, false
	var err error
	switch {
	case !s.Saves.Offered:
		return
	case asked.Save:
		err = w.save()
	case dropped != "":
		w.askToLeave(model.Destination{Save: dropped})
	case asked.ListSaves && s.Saves.Open:
		s.Saves.Open = false
	case asked.ListSaves:
		s.Saves.Files, err = listSaves(s.Saves.Folder)
		s.Saves.Open = err == nil
		s.Help = false
	default:
		return
	}
	if err != nil {
		s.ShowError(err)
	}
	w.panels.Invalidate()
}

func (w *window) save() error {
	s := &w.state
	s.Saves.Open = false
	file, err := s.Session.SaveIn(s.Saves.Folder)
	if err != nil {
		return err
	}
	s.Changed = false
	s.Toast = model.Toast{}
	if s.Asking() {
		w.leave(s.Leaving)
	}
	if !s.Toast.Error {
		s.ShowMessage("Saved as " + file)
	}
	return nil
}

// listSaves gives a folder's saves, newest first. A folder that is not there has none.
func listSaves(folder string) ([]model.SaveFile, error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list the saves: %w", err)
	}
	var saves []model.SaveFile
	for _, entry := range entries {
		name, isSave := strings.CutSuffix(entry.Name(), files.SaveExtension)
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); isSave && err == nil && info.Mode().IsRegular() {
			saves = append(saves, model.SaveFile{Name: name, Path: path, Written: info.ModTime(), Size: info.Size()})
		}
	}
	slices.SortStableFunc(saves, func(a, b model.SaveFile) int { return b.Written.Compare(a.Written) })
	return saves, nil
}

// droppedFile is the path of the first thing dropped on the window, or "".
func droppedFile(dropped fs.FS) string {
	if dropped == nil {
		return ""
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed is not opened
	for _, entry := range entries {
		if real, ok := entry.(ebiten.AbsPather); ok {
			return real.AbsPath()
		}
	}
	return ""
}

// saveToTarget saves the run to the file named by --save, if there is one.
func (w *window) saveToTarget() error {
	s := &w.state
	if s.Saves.Target == "" {
		return nil
	}
	note, err := s.Session.Save(s.Saves.Target)
	if note != "" {
		w.tell(note)
	}
	return err
}

// saveAtEnd saves the run to its target after the window has closed. With no target, it saves to a new file only
// if there is unsaved work and the user had no chance to be asked.
func (w *window) saveAtEnd() error {
	s := &w.state
	if s.Saves.Target != "" {
		return w.saveToTarget()
	}
	if w.closed || !s.Unsaved() || !s.Saves.Offered {
		return nil
	}
	file, err := s.Session.SaveIn(s.Saves.Folder)
	if err == nil {
		w.tell("the run had unsaved changes, so it is saved as " + file)
	}
	return err
}
