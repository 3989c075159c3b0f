package agents

import "sync/atomic"

// filter caches which classes match a participant's type and tags. Participants that ask for the same share one.
type filter struct {
	wanted *Participant
	known  atomic.Pointer[classSet]
}

// classSet is indexed by Class.
type classSet []bool

func (s classSet) has(c Class) bool { return int(c) < len(s) && s[c] }

// classes gives the matching classes, first testing any that are new. It needs no lock,
// because two minds that extend the set at the same time compute the same answers.
func (f *filter) classes() classSet {
	var known classSet
	if p := f.known.Load(); p != nil {
		known = *p
	}
	classes := catalogue.all()
	if len(known) >= len(classes) {
		return known
	}
	longer := make(classSet, len(classes))
	copy(longer, known)
	for i := len(known); i < len(longer); i++ {
		longer[i] = classes[i].fits(f.wanted)
	}
	f.known.Store(&longer)
	return longer
}
