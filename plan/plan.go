// Package plan reads the output of Terraform, OpenTofu, Ansible and Joomiz into one
// model, says what is dangerous in it, and masks its secrets.
package plan

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/model"
)

// Plan is one run of a tool.
type Plan model.Plan

// Findings lists what deserves a reviewer's attention, worst first, with at
// most one finding of each kind for a resource. It is a teaching aid: an empty
// list does not make a plan safe.
func (p *Plan) Findings() []hazard.Finding { return hazard.Find((*model.Plan)(p)) }

// Printed returns the plan with Lines: itself if it was read from text, or else a copy with text of our own.
func (p *Plan) Printed() *Plan {
	if len(p.Lines) > 0 {
		return p
	}
	return (*Plan)(p.Tool().Print((*model.Plan)(p)))
}

// Models gives the same plans as the packages below this one take them.
func Models(plans []*Plan) []*model.Plan {
	models := make([]*model.Plan, len(plans))
	for i, p := range plans {
		models[i] = (*model.Plan)(p)
	}
	return models
}

func fromModels(models []*model.Plan) (plans []*Plan) {
	for _, m := range models {
		plans = append(plans, (*Plan)(m))
	}
	return plans
}

// MaxSize is the most bytes that Parse and ParseReader accept.
const MaxSize = 512 << 20

var errTooLarge = fmt.Errorf("this file is larger than %d MiB, the most that can be read as a plan", MaxSize>>20)

// ParseReader reads r to its end, and parses it as Parse does.
func ParseReader(r io.Reader) ([]*Plan, error) {
	var size int64
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
	}
	if size > MaxSize {
		return nil, errTooLarge
	}
	buf := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buf.ReadFrom(io.LimitReader(r, MaxSize+1)); err != nil {
		return nil, err
	}
	return Parse(buf.Bytes())
}

// Parse reads every plan in a file, telling the format by its content. It
// returns at least one plan, or an error fit to show to the person who brought
// the file: what it is, and the command that makes a plan.
func Parse(data []byte) ([]*Plan, error) {
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	models, err := readAnyFormat(text)
	return fromModels(models), err
}

// decodeText turns a file into UTF-8 without a byte-order mark, and refuses a binary one.
func decodeText(data []byte) ([]byte, error) {
	if err := refusal.Archive(data); err != nil {
		return nil, err
	}
	if utf8.Valid(data) { // spares a large plan a copy
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
	} else {
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data); err != nil {
			return nil, refusal.ErrBinary
		}
	}
	return data, nil
}
