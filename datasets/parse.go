package datasets

import (
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// Parse reads the plans in one of a dataset's files.
func Parse(file []byte) ([]*model.Plan, error) {
	plans, err := plan.ParseText(file)
	return plan.Models(plans), err
}
