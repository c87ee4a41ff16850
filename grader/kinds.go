package grader

// kinds lists every kind of exercise, by the name that its file gives.
var kinds = map[string]struct {
	input   Input
	newSpec func() Spec
}{
	"cell":     {CellInput, func() Spec { return new(cellSpec) }},
	"explain":  {TextInput, func() Spec { return new(ExplainSpec) }}, // its file may ask for LineInput
	"function": {ProgramInput, func() Spec { return new(functionSpec) }},
	"mend":     {MendInput, func() Spec { return new(mendSpec) }},
	"number":   {LineInput, func() Spec { return new(NumberSpec) }},
	"policy":   {ProgramInput, func() Spec { return new(policySpec) }},
	"predict":  {PredictionInput, func() Spec { return new(predictSpec) }},
	"quiz":     {ChoicesInput, func() Spec { return new(quizSpec) }},
	"ranking":  {TextInput, func() Spec { return new(RankingSpec) }},
	"review":   {ReviewInput, func() Spec { return new(ReviewSpec) }},
	"spot":     {LinesInput, func() Spec { return new(SpotSpec) }},
}
