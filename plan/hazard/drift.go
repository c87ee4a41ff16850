package hazard

import "github.com/planschool/planschool/plan/model"

// findRevertedDrift reports changes made outside the tool that the plan undoes.
func (r *review) findRevertedDrift(p *model.Plan) {
	drifts := make(map[string]*model.Change, len(p.Drift))
	for i := range p.Drift {
		drifts[p.Drift[i].Address] = &p.Drift[i]
	}
	for i := range p.Changes {
		c := &p.Changes[i]
		drift := drifts[c.Address]
		if drift == nil {
			continue
		}
		named := r.subject(c).named()
		if drift.Action == model.Delete && c.Action == model.Create {
			r.report(known("drift-undone").finding(Medium, c.Address, "The "+named+" was deleted outside the tool, and this plan creates it again"))
		} else if a := overwrittenDrift(drift, c); a != nil {
			f := known("drift-undone").finding(Medium, c.Address, "The "+named+" was changed outside the tool, and this plan overwrites that: "+describeEdit(a))
			f.Attribute = a.Path
			r.report(f)
		}
	}
}

// overwrittenDrift finds an attribute that c takes away from its drifted value.
func overwrittenDrift(drift, c *model.Change) *model.Attribute {
	if c.Action != model.Update && c.Action != model.Replace {
		return nil
	}
	drifted := map[[2]string]bool{}
	for _, a := range drift.Attributes {
		// A refresh turns null into an empty value and back, which nobody did by hand.
		if a.Action != model.NoOp && (!a.Before.IsBlank() || !a.After.IsBlank()) {
			drifted[[2]string{model.WithoutIndexes(a.Path), a.After.Text}] = true
		}
	}
	for i, a := range c.Attributes {
		if a.Action != model.NoOp && a.After.Kind != model.Unknown && drifted[[2]string{model.WithoutIndexes(a.Path), a.Before.Text}] {
			return &c.Attributes[i]
		}
	}
	return nil
}
