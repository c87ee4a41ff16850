// Package redact finds what is secret in a plan or a code diff, and masks it.
package redact

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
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

var errUnredactable = errors.New("masking this file's secrets would change what its plan says: " +
	"mask fewer of your own words, or use the output of `terraform show -json`")

// File writes a decoded file anew, without its secrets, the extra strings or the parts that a reviewer does not need.
// The plans are those that parse reads from it.
func File(ctx context.Context, parse Parser, text []byte, plans []*model.Plan, extra []string) (Result, error) {
	var r Result
	for range mostPasses {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		next, err := redactOnce(parse, text, plans, extra)
		if err != nil {
			return Result{}, err
		}
		if r.known == nil {
			r.Masker = next.Masker
		}
		if r.Masked = append(r.Masked, next.Masked...); bytes.Equal(next.Data, text) {
			r.Data, r.Plans = text, plans
			return r, nil
		}
		text, plans = next.Data, next.Plans
	}
	return Result{}, errUnredactable
}

// redactOnce checks that its result's plans say what the original's do.
func redactOnce(parse Parser, text []byte, plans []*model.Plan, extra []string) (Result, error) {
	var found secrets.Set
	for _, secret := range extra {
		found.Add(strings.TrimSpace(secret), secrets.Requested)
	}
	file := splitForRedaction(text, plans, &found)
	vocabulary := vocabularyOf(plans, file.documents)
	for _, keepProse := range []bool{false, true} {
		w := &writer{masker: found.Masker(vocabulary)}
		data := w.write(file, keepProse)
		reread, err := plans, error(nil)
		if !bytes.Equal(data, text) {
			reread, err = parse(data)
		}
		if err == nil && slices.Equal(outline(reread), outline(plans)) {
			return Result{Data: data, Plans: reread, Masked: w.masked, Masker: Masker{w.masker}}, nil
		}
		if len(file.documents) > 0 {
			break // the prose may hold a document's dropped parts
		}
	}
	return Result{}, errUnredactable
}

// writer writes one redacted file.
type writer struct {
	masker *secrets.Masker
	masked []Masked
	listed map[Masked]bool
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
