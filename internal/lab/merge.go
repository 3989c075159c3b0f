package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"strconv"
	"strings"
)

// Merge judges a batch from the shards in some folders. Every shard must be there, once and finished.
func Merge(dirs []string) (*Results, error) {
	var first *runFile
	var errs []error
	runs, shards := Runs{}, map[int]string{}
	for _, dir := range dirs {
		names, err := listRunFiles(dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s has no shards: name the folder that limbic lab was given with --out", dir)
		}
		for _, name := range names {
			f, err := readRunFile(name, true)
			if err != nil {
				return nil, err
			}
			first = cmp.Or(first, f)
			sameBatch := f.Plan.Fingerprint == first.Plan.Fingerprint && f.Shard.Of == first.Shard.Of &&
				f.Plan.Seeds == first.Plan.Seeds && reflect.DeepEqual(f.Plan.Points, first.Plan.Points)
			switch {
			case !sameBatch:
				errs = append(errs, fmt.Errorf("%s is of another batch than %s: %s", name, first.name, f.differs(&first.header)))
				continue
			case shards[f.Shard.Number] != "":
				errs = append(errs, fmt.Errorf("shard %v is there twice: in %s and in %s", f.Shard, shards[f.Shard.Number], name))
			case f.remaining() > 0:
				errs = append(errs, fmt.Errorf("shard %v is unfinished, with %d of its runs to go; run it again, and it goes on from %s", f.Shard, f.remaining(), name))
			}
			shards[f.Shard.Number] = name
			maps.Copy(runs, f.runs)
		}
	}
	if missing := missingShards(shards, first.Shard.Of); missing != "" {
		errs = append(errs, fmt.Errorf("of %d shards, these are missing: %s", first.Shard.Of, missing))
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return first.Plan.Judge(runs), nil
}

// missingShards lists the absent shard numbers in the form that job schedulers accept, such as "2,5-7".
func missingShards(shards map[int]string, n int) string {
	var parts []string
	for from := 1; from <= n; from++ {
		if shards[from] != "" {
			continue
		}
		part := strconv.Itoa(from)
		to := from
		for to < n && shards[to+1] == "" {
			to++
		}
		if to > from {
			part = fmt.Sprintf("%d-%d", from, to)
		}
		from = to
		parts = append(parts, part)
	}
	return strings.Join(parts, ",")
}
