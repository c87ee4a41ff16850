package plans

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/a-h/templ"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/web/internal/planview"
)

// A few bytes of a plan can take kilobytes to draw, so a visitor's is read and drawn in a process with capped memory.
var (
	fileTask     = sandbox.NewTask("inspect", drawFile)
	resourceTask = sandbox.NewTask("inspect-resource", drawResource)
)

// drawFile takes a file and its name.
func drawFile(inputs [][]byte, out io.Writer) error {
	data, name := inputs[0], string(inputs[1])
	inputs[0] = nil // which can then be freed once it is masked
	masked, err := plan.RedactContext(context.Background(), data, checkSize)
	if err != nil {
		return err
	}
	return resultPage(masked.Mask(name), masked.Masked, planview.OfFile(masked)).Render(context.Background(), out)
}

// drawResource takes a resource's text, the number of its first line, and whether we printed it.
func drawResource(inputs [][]byte, out io.Writer) error {
	first, _ := strconv.Atoi(string(inputs[1]))
	if plans, err := plan.Parse(inputs[0]); err == nil && len(plans[0].Lines) > 0 {
		if drawn := planview.OneResource(plans[0], max(first, 1), string(inputs[2]) == "true"); drawn != nil {
			return drawn.Render(context.Background(), out)
		}
	}
	return errors.New("it is not one resource that can be drawn")
}

// drawnBy is what a task writes.
func drawnBy(task sandbox.Task, memory int64, inputs ...[]byte) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return task.Run(ctx, memory, inputs, &boundedPage{w, memory})
	})
}

// boundedPage keeps a task from filling the server's memory in place of its own.
type boundedPage struct {
	io.Writer
	room int64
}

func (p *boundedPage) Write(html []byte) (int, error) {
	if p.room -= int64(len(html)); p.room < 0 {
		return 0, sandbox.ErrTaskMemory
	}
	return p.Writer.Write(html)
}
