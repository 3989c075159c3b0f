package expr

// mostPhrases is how many a Scribe keeps before it starts afresh.
const mostPhrases = 1 << 14

// PhraseCache joins words into phrases, and allocates only for one that it has not
// written lately. A phrase may be begun and ended within another. The zero Scribe is ready to use.
type PhraseCache struct {
	text    []byte
	phrases map[string]string
}

// Begin starts a phrase, and gives the mark to End it with.
func (s *PhraseCache) Begin() int { return len(s.text) }

// Add appends to the current phrase.
func (s *PhraseCache) Add(words ...string) {
	for _, word := range words {
		s.text = append(s.text, word...)
	}
}

// End gives all that was added since a mark.
func (s *PhraseCache) End(mark int) string {
	phrase, known := s.phrases[string(s.text[mark:])]
	if !known {
		if s.phrases == nil || len(s.phrases) == mostPhrases {
			s.phrases = map[string]string{}
		}
		phrase = string(s.text[mark:])
		s.phrases[phrase] = phrase
	}
	s.text = s.text[:mark]
	return phrase
}

// Join gives some words as one phrase.
func (s *PhraseCache) Join(words ...string) string {
	mark := s.Begin()
	s.Add(words...)
	return s.End(mark)
}
