// Package redact finds what is secret in a plan or a code diff, and masks it.
package redact

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// Parser reads every plan in a file. Masking reads what it writes, to prove that the plans still say the same.
type Parser func(data []byte) ([]*model.Plan, error)

// Result is a plan file without its secrets.
type Result struct {
	Masker
	Data   []byte
	Plans  []*model.Plan // read from Data
	Masked []Masked
}

// Masked says where a secret was and why it counts as one. It never holds the secret.
type Masked struct {
	Where string `json:"where"` // "aws_db_instance.prod: password", or "line 12"
	Why   string `json:"why"`   // "marked sensitive"
}

// MaxSize is below that of a plan because redaction holds the whole document, where reading skips most of it.
const MaxSize = 128 << 20

// A mask can bring out a credential that the text beside it hid, so masking goes on until nothing changes.
const mostPasses = 5

// ErrTooLarge refuses a file of more than MaxSize bytes.
var ErrTooLarge = fmt.Errorf("this file is larger than %d MiB, the most that can be redacted", MaxSize>>20)

// roomForSecrets, and twice a file's size, is the memory that looking for copies of its secrets may take.
const roomForSecrets = 64 << 20

var errTooManySecrets = errors.New("this file holds more secrets than can be looked for at once; plan a part of it with -target")

var errUnredactable = errors.New("masking this file's secrets would change what its plan says: " +
	"mask fewer of your own words, or use the output of `terraform show -json`")

// File writes a decoded file anew, without its secrets, the extra strings or the parts that a reviewer does not need.
// The plans are those that parse reads from it.
func File(ctx context.Context, parse Parser, text []byte, plans []*model.Plan, extra []string) (Result, error) {
	r := &redaction{parse: parse, extra: extra, lexicon: newLexicon(ctx.Done()), outline: outline(plans), room: roomForSecrets + 2*len(text)}
	r.Data, r.Plans = text, plans
	for range mostPasses {
		changed, err := r.pass()
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return Result{}, err
		}
		if !changed {
			return r.Result, nil
		}
	}
	return Result{}, errUnredactable
}

// redaction is a file on its way to having no secret.
type redaction struct {
	Result
	parse   Parser
	extra   []string
	lexicon *lexicon
	outline []string
	room    int
	written []terraform.Document // of Data, which then need not be decoded
}

// pass masks the file once more, and checks that its plans still say what the original's do.
func (r *redaction) pass() (changed bool, err error) {
	for _, keepProse := range []bool{false, true} {
		next, err := r.rewrite(keepProse)
		if err != nil {
			return false, err
		}
		if changed = !bytes.Equal(next.data, r.Data); changed {
			r.Plans = nil // so that two readings are not in memory at once
			r.Plans, err = r.parse(next.data)
		}
		if err == nil && slices.Equal(outline(r.Plans), r.outline) {
			if r.known == nil {
				r.Masker = next.masker
			}
			r.Data, r.written, r.Masked = next.data, next.documents, append(r.Masked, next.masked...)
			return changed, nil
		}
		if next.hasJSON || keepProse { // the prose may hold a document's dropped parts
			break
		}
		if r.Plans, err = r.parse(r.Data); err != nil {
			return false, err
		}
	}
	return false, errUnredactable
}

// rewritten is a file after one more masking.
type rewritten struct {
	data      []byte
	documents []terraform.Document // what data was encoded from, if it is JSON plans and no more
	hasJSON   bool
	masker    Masker
	masked    []Masked
}

func (r *redaction) rewrite(keepProse bool) (rewritten, error) {
	c := newCollector(r.lexicon)
	c.found.Room = r.room
	c.requested(r.extra)
	file := fileToRedact{documents: r.written}
	if r.written == nil {
		file = c.file(r.Data, r.Plans)
	} else {
		c.documents(r.written)
	}
	if c.found.Full() {
		return rewritten{}, errTooManySecrets
	}
	w := &writer{lexicon: r.lexicon, masker: c.found.Masker(func() string { return vocabularyOf(r.Plans, file.documents, c.halt) })}
	data := w.texts(file, keepProse)
	documents, prefixes := w.documents(file)
	next := rewritten{data: r.Data, hasJSON: len(documents) > 0, masker: Masker{w.masker.Finished()}, masked: w.masked}
	if w.halt.Given() {
		return rewritten{}, context.Canceled
	}
	if r.written == nil || !slices.EqualFunc(documents, r.written, sameDocument) {
		next.data = appendDocuments(data, documents, prefixes)
	}
	if len(file.texts) == 0 && !slices.ContainsFunc(documents, isPartOfLog) {
		next.documents = documents
	}
	return next, nil
}

func sameDocument(a, b terraform.Document) bool { return a.Object.Equal(b.Object) }

func isPartOfLog(d terraform.Document) bool {
	return d.Label != "" || d.IsEvent() || !d.Object.Get("msg").IsNull()
}

// writer writes one redacted file.
type writer struct {
	*lexicon
	masker *secrets.Masker
	masked []Masked
	listed map[Masked]bool

	start spot
	path  []step // from start to the value in hand
}

func (w *writer) note(where string, why secrets.Reason) {
	if w.listed == nil {
		w.listed = map[Masked]bool{}
	}
	if m := (Masked{shortened(where), string(why)}); !w.listed[m] {
		w.listed[m], w.masked = true, append(w.masked, m)
	}
}

func shortened(name string) string {
	const longest = 200
	if len(name) <= longest {
		return name
	}
	return strings.ToValidUTF8(name[:longest], "") + "…"
}

// outline is what redaction must leave as it is.
func outline(plans []*model.Plan) []string {
	lines := make([]string, len(plans))
	for i, p := range plans {
		lines[i] = fmt.Sprint(p.Format, p.Status, p.Counts, p.Recap, p.Applied, len(p.Changes), len(p.Drift))
	}
	slices.Sort(lines)
	return lines
}
