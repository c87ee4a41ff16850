package unread

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/model"
)

// Mask is what a CI system prints for any text that equals one of its secrets, even a brace or a digit.
const Mask = "***"

// IsMasked reports whether a CI system has hidden any of a text.
func IsMasked(text string) bool { return strings.Contains(text, Mask) }

// ReportMasks says where a mask hides what findings turn on. Every change is still listed, so the status stays.
// A mask among words gets no notice: that is a secret kept, as it should be.
func ReportMasks(p *model.Plan) {
	var settings, addresses Parts
	for i := range p.Changes {
		if c := &p.Changes[i]; IsMasked(c.Type) || hidesSetting(c.Attributes) {
			settings.Add(c.Address)
		} else if IsMasked(c.Address) {
			addresses.Add(c.Address)
		}
	}
	if hidesSetting(p.Outputs) {
		settings.Add("the outputs")
	}
	if settings.Any() {
		p.AddNotice(model.Unchecked, 0, "The log prints "+Mask+" for a type, a name or a setting in "+phrase.List(settings.names)+", so that part could not be checked.")
	}
	if addresses.Any() {
		p.AddNotice(model.ToolWarning, 0, "The log prints "+Mask+" in the address of "+phrase.List(addresses.names)+".")
	}
}

func hidesSetting(attributes []model.Attribute) bool {
	hidden := func(v model.Value) bool {
		isNumbers := v.Text != Mask && strings.Trim(v.Text, "*0123456789.:/-") == "" // such as an address range
		return IsMasked(v.Text) && (v.Kind == model.Literal || isNumbers)
	}
	for _, a := range attributes {
		if a.Action != model.NoOp && (IsMasked(a.Path) || hidden(a.Before) || hidden(a.After)) {
			return true
		}
	}
	return false
}
