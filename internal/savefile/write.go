package savefile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/klauspost/compress/flate"

	"github.com/limbic/limbic/internal/atomicfile"
	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
)

// WriteFile replaces a file with what write gives, and only once that is whole.
func WriteFile(name string, write func(io.Writer) error) error {
	err := checkName(name)
	if err == nil {
		if err = atomicfile.Write(name, write); err != nil {
			err = fmt.Errorf("cannot save to %s: %w", name, err)
		}
	}
	return err
}

// CheckTarget refuses a name that cannot be saved to, or that a file other than a save has.
// It tries the folder too, so that a long run does not learn at its end that it cannot be kept.
func CheckTarget(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	tried := errors.New("only tried")
	if err := atomicfile.Write(name, func(io.Writer) error { return tried }); !errors.Is(err, tried) {
		return fmt.Errorf("cannot save to %s: %w", name, err)
	}
	return nil
}

func checkName(name string) error {
	if info, err := os.Stat(filepath.Dir(name)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot save to %s: there is no folder %s", name, filepath.Dir(name))
	}
	info, err := os.Stat(name)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("cannot save to %s: it is not an ordinary file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if !startsAsSave(file) {
		return fmt.Errorf("%s is there already and is no save, so it is left as it is; choose another name", name)
	}
	return nil
}

// Write writes a player's line. The same run gives the same bytes.
func Write(w io.Writer, player *history.Player) error {
	r, err := player.Recording()
	if err != nil {
		return err
	}
	p := packer{numbers: map[*history.Edition]int{}, held: map[string][]entry{}}
	p.manifest = manifest{Format: Format, Seed: r.Seed, Hash: r.Hash, Changes: []change{}, Marks: []mark{}}
	p.edition(r.First)
	for _, c := range r.Changes {
		own := changeOf(c.Command)
		if own.Tick, own.Note = c.Tick, c.Note; c.Command == nil {
			own.Edition = p.edition(c.Edition)
		}
		p.Changes = append(p.Changes, own)
	}
	for i, c := range r.Checkpoints {
		name := fmt.Sprintf("checkpoints/%d", i)
		p.Checkpoints, p.entries = append(p.Checkpoints, checkpoint{c.Tick, c.Applied, name}), append(p.entries, entry{name, c.State})
	}
	for _, m := range r.Marks {
		p.Marks = append(p.Marks, mark{stage.Ticks(m.At.Seconds()), markKinds[m.Kind], m.Level, m.Text, m.About})
	}
	listed, err := json.MarshalIndent(p.manifest, "", " ")
	if err != nil {
		return err
	}
	return pack(w, slices.Concat([]entry{{manifestName, listed}, {samplesName, r.Samples.Bytes()}}, p.entries))
}

type entry struct {
	name string
	data []byte
}

func pack(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	var compressor *flate.Writer
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (_ io.WriteCloser, err error) {
		if compressor == nil {
			compressor, err = flate.NewWriter(w, flate.BestSpeed)
		}
		compressor.Reset(w)
		return compressor, err
	})
	size := 0
	for _, e := range entries {
		if size += len(e.data); size > largest {
			return fmt.Errorf("it would hold more than %d MB, which is the limit", largest>>20)
		}
		file, err := archive.Create(e.name)
		if err == nil {
			_, err = file.Write(e.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

type packer struct {
	manifest
	entries []entry
	numbers map[*history.Edition]int
	// held lists the versions of each file, which editions share.
	held map[string][]entry
	// proven is the last edition that was seen to load from its own folder.
	proven *history.Edition
}

func (p *packer) edition(e *history.Edition) int {
	if number, packed := p.numbers[e]; packed {
		return number
	}
	number, folder := len(p.Editions), p.folderOf(e)
	own := edition{Main: strings.TrimPrefix(e.Source.Path, folder), Settings: e.Settings, Uses: e.ExtensionsUsed, Files: map[string]string{}}
	if folder == "" {
		own.Root = e.Source.Root
	}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		short, data := strings.TrimPrefix(name, folder), e.Files[name].Data
		i := slices.IndexFunc(p.held[short], func(held entry) bool { return bytes.Equal(held.data, data) })
		if i < 0 {
			fresh := entry{fmt.Sprintf("edition-%d/%s", number, short), data}
			i, p.held[short], p.entries = len(p.held[short]), append(p.held[short], fresh), append(p.entries, fresh)
		}
		own.Files[short] = p.held[short][i].name
	}
	p.numbers[e], p.Editions = number, append(p.Editions, own)
	return number
}

// folderOf gives the start that all of an edition's paths share, so that a save
// does not tell where on a disk it was made. It is empty when the scenario needs its whole paths.
func (p *packer) folderOf(e *history.Edition) string {
	dir := path.Dir(e.Source.Path)
	for name := range e.Files {
		for dir != "." && !strings.HasPrefix(name, dir+"/") {
			dir = path.Dir(dir)
		}
	}
	if dir == "." || e.Source.Root == "" {
		return ""
	}
	folder, files, mentioned := dir+"/", fstest.MapFS{}, false
	for name, file := range e.Files {
		files[strings.TrimPrefix(name, folder)] = file
		changed := p.proven == nil || p.proven.Files[name] != file
		// A path that leaves the folder must name it to come back in.
		mentioned = mentioned || changed && bytes.Contains(file.Data, []byte(path.Base(dir)))
	}
	moved := scenario.Source{FS: files, Path: strings.TrimPrefix(e.Source.Path, folder), Extensions: e.Source.Extensions}
	if (mentioned || len(e.Settings) > 0) && scenario.Load(moved, e.Settings...).Problems.Failed() {
		return ""
	}
	p.proven = e
	return folder
}
