package plan

import (
	"context"

	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact"
	"github.com/planschool/planschool/plan/terraform"
)

// Redaction is a plan file without its secrets. Its Mask takes the same secrets out of other text.
type Redaction struct {
	redact.Masker
	Data   []byte          // the file, in UTF-8, which Parse reads with the same counts
	Plans  []*Plan         // what Parse reads from Data
	Masked []redact.Masked // what was masked in it, for a preview
}

// Redact masks the secrets in any file that Parse reads: what the plan marks
// sensitive, every copy of that, what looks like a credential, and each extra
// string. It drops the parts that a reviewer does not need. Each secret becomes
// REDACTED-n, with one n for each value, so a changed secret still reads as
// changed. Redacting the result changes nothing.
func Redact(data []byte, extra ...string) (Redaction, error) {
	return RedactContext(context.Background(), data, nil, extra...)
}

// RedactContext is Redact, but gives up with ctx's error soon after ctx ends. Unless admit
// is nil, it sees the file's plans before any masking, and its error is returned as it is.
func RedactContext(ctx context.Context, data []byte, admit func([]*Plan) error, extra ...string) (Redaction, error) {
	if err := ctx.Err(); err != nil {
		return Redaction{}, err
	}
	if len(data) > redact.MaxSize {
		return Redaction{}, redact.ErrTooLarge
	}
	text, err := asText(data)
	if err != nil {
		return Redaction{}, err
	}
	parse := func(text []byte) ([]*model.Plan, error) { return readAnyFormat(ctx, text) }
	plans, err := parse(text)
	if err == nil && admit != nil {
		err = admit(fromModels(plans))
	}
	if err != nil {
		return Redaction{}, err
	}
	r, err := redact.File(ctx, parse, text, plans, extra)
	return Redaction{Masker: r.Masker, Data: r.Data, Plans: fromModels(r.Plans), Masked: r.Masked}, err
}

// Excerpts gives the masked JSON of each plan's resources. It is nil for a plan that was read from text.
func (r Redaction) Excerpts() []model.Excerpts { return terraform.Excerpts(r.Data, Models(r.Plans)) }
