package redact

import (
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/ansible"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// toolWords are those that the readers go by.
const toolWords = `Terraform OpenTofu will perform the following actions be created updated in-place destroyed replaced
	imported moved tainted forces replacement resource module known after apply sensitive value unchanged attributes
	blocks elements hidden jsonencode Plan: Changes Outputs Warning Error complete invoke invoked config partial Statement Effect Action Principal
	PLAY RECAP TASK RUNNING HANDLER changed skipping failed fatal unreachable before succeeded removed incomplete environment`

// documentWords hold a JSON plan together.
const documentWords = `format_version terraform_version timestamp applyable complete errored variables planned_values root_module
	child_modules resources resource_changes resource_drift output_changes prior_state configuration provider_config module_calls
	expressions constant_value references address managed actions no-op create update delete forget before_sensitive after_sensitive
	after_unknown sensitive_values replace_paths action_invocations config_values action_reason provider_name schema_version registry.terraform.io/hashicorp`

// vocabularyOf lists the names in the plans' source code and the values that
// findings turn on. A secret that is one of them is masked only where it stands as a secret.
func vocabularyOf(plans []*model.Plan, documents []terraform.Document, stop halt.Signal) string {
	words := map[string]bool{toolWords: true}
	for _, values := range hazard.DecidingValues() {
		words[values] = true
	}
	addNames := func(c model.Change) {
		words[c.Type], words[c.Name] = true, true
		for rest := c.Module; rest != ""; {
			var step string
			step, rest, _ = lex.CutUnquoted(rest, ".")
			words[model.FirstStep(step)] = true
		}
	}
	for _, d := range documents { // they also list the resources that are left alone
		for _, entry := range d.Object.Get("resource_changes").If(jsondoc.Array).Kids() {
			addNames(model.NewChange(entry.Get("address").String()))
		}
	}
	for _, p := range plans {
		for c := range changesOf(p) {
			if p.Format == ansible.Log { // a task's name may have a variable's value in it
				words[c.Module] = true
				continue
			}
			addNames(*c)
			for _, a := range c.Attributes {
				if stop.Given() {
					return ""
				}
				// A name after an index is a block's field. Any other may be a map's key, which is data.
				for part := range strings.SplitSeq(a.Path, "].") {
					words[model.FirstStep(part)] = true
				}
			}
		}
	}
	return strings.Join(slices.Collect(maps.Keys(words)), "\n")
}
