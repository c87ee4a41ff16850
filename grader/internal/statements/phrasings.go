package statements

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"sync"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/grader/internal/words"
)

//go:embed phrasings.yaml
var phrasingsFile []byte

// Digest changes when the shared words or phrasings do.
func Digest() string {
	return fmt.Sprintf("%x", sha256.Sum256(append([]byte(words.Digest()), phrasingsFile...)))
}

// phrasing is some ways to make one claim, or to take one stance.
type phrasing struct {
	Says     Claim    `yaml:"says"`
	Stance   Stance   `yaml:"stance"`
	Verb     bool     `yaml:"verb"` // it is said of a noun, which may change its stake
	Patterns []string `yaml:"patterns"`
	Examples []string `yaml:"examples"`
}

// stakeOfNouns says what is at stake when a verb is said of a class of nouns.
type stakeOfNouns struct {
	Nouns  string          `yaml:"nouns"`
	Turns  map[Claim]Claim `yaml:"turns"`
	Absent Claim           `yaml:"absent"` // what "no such thing" claims
}

// phrasebook is phrasings.yaml, with the word list that it is written in.
type phrasebook struct {
	Opposites [][]Claim       `yaml:"opposites"`
	Denials   map[Claim]Claim `yaml:"denials"`
	Remedies  []Claim         `yaml:"remedies"`
	Stakes    []stakeOfNouns  `yaml:"stakes"`
	Stances   []phrasing      `yaml:"stances"`
	Claims    []phrasing      `yaml:"claims"`

	list            *words.List
	stances, claims patterns
}

var shared = sync.OnceValues(func() (*phrasebook, error) {
	book := &phrasebook{}
	if err := contentfile.Decode(phrasingsFile, book); err != nil {
		return nil, err
	}
	for _, pair := range book.Opposites {
		book.Denials[pair[0]], book.Denials[pair[1]] = pair[1], pair[0]
	}
	var err error
	if book.list, err = words.Shared(); err != nil {
		return nil, err
	}
	book.stances, book.claims = compile(book.Stances, book.list), compile(book.Claims, book.list)
	return book, nil
})

// Reader reads the answers to one exercise.
type Reader struct {
	List *words.List // the exercise's own, which learns the words of its plans
	book *phrasebook
}

// NewReader adds a lesson's words.yaml to the shared words.
func NewReader(lessonWords []byte) (*Reader, error) {
	book, err := shared()
	if err != nil {
		return nil, err
	}
	list, err := book.list.With(lessonWords)
	return &Reader{list, book}, err
}

// Opposite is what a denial makes of a claim, or "" if it leaves nothing said.
func (r *Reader) Opposite(c Claim) Claim { return r.book.Denials[c] }
