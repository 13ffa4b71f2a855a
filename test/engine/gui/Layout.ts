import { type Arrangement, arrange, grownToFit, place } from "./arrange";
import type { Box, Extent, Pixel, ScaledBox } from "./box";
import { contentsOf, padded, pixels, rightWayOut } from "./tree";

/** The area that a parent offers its children, and what its list or grid made of it. */
interface Interior {
	readonly area: ScaledBox;
	readonly arrangement: Arrangement | undefined;
}

const NOWHERE: ScaledBox = { x: 0, y: 0, width: 0, height: 0, scale: 1 };

/** Works out GUI boxes when asked, one ancestor chain at a time, and remembers them until told to forget. */
export class Layout {
	private readonly boxes = new Map<Instance, ScaledBox>();
	private readonly interiors = new Map<Instance, Interior>();

	public constructor(private readonly canvasOf: (collector: LayerCollector) => Box) {}

	public knows(instance: Instance): boolean {
		return this.boxes.has(instance);
	}

	public forget(): void {
		this.boxes.clear();
		this.interiors.clear();
	}

	public boxOf(instance: Instance): ScaledBox {
		let box = this.boxes.get(instance);
		if (box === undefined) {
			box = this.findBox(instance);
			this.boxes.set(instance, box);
		}
		return box;
	}

	public interiorOf(parent: Instance): Interior {
		let interior = this.interiors.get(parent);
		if (interior === undefined) {
			const contents = contentsOf(parent);
			const box = parent.IsA("ScrollingFrame") ? this.scrolledCanvas(parent) : this.boxOf(parent);
			const area = rightWayOut(padded(box, contents.padding));
			interior = { area, arrangement: arrange(contents, area) };
			this.interiors.set(parent, interior);
		}
		return interior;
	}

	/** How large a ScrollingFrame's canvas is, with all that it holds. */
	public canvasExtent(frame: ScrollingFrame): Extent {
		return grownToFit(frame, this.declaredCanvas(frame), frame.AutomaticCanvasSize.Name);
	}

	/** `wanted`, held to what the canvas allows. */
	public clampScroll(frame: ScrollingFrame, wanted: Pixel): Pixel {
		const window = this.boxOf(frame);
		const canvas = this.canvasExtent(frame);
		return {
			x: math.clamp(wanted.x, 0, math.max(0, canvas.width - window.width)),
			y: math.clamp(wanted.y, 0, math.max(0, canvas.height - window.height)),
		};
	}

	private declaredCanvas(frame: ScrollingFrame): ScaledBox {
		const window = this.boxOf(frame);
		const size = frame.CanvasSize;
		return {
			...window,
			width: math.max(window.width, pixels(size.X, window.width, window.scale)),
			height: math.max(window.height, pixels(size.Y, window.height, window.scale)),
		};
	}

	private scrolledCanvas(frame: ScrollingFrame): ScaledBox {
		const canvas = this.declaredCanvas(frame);
		const scroll = this.clampScroll(frame, { x: frame.CanvasPosition.X, y: frame.CanvasPosition.Y });
		return { ...canvas, x: canvas.x - scroll.x, y: canvas.y - scroll.y };
	}

	private findBox(instance: Instance): ScaledBox {
		if (instance.IsA("LayerCollector")) {
			return { ...this.canvasOf(instance), scale: contentsOf(instance).scale?.Scale ?? 1 };
		}
		const parent = instance.Parent;
		if (!instance.IsA("GuiObject")) {
			return parent !== undefined && instance.IsA("Folder") ? this.interiorOf(parent).area : NOWHERE;
		}
		if (parent === undefined) return place(instance, NOWHERE);
		const { area, arrangement } = this.interiorOf(parent);
		return arrangement?.boxes.get(instance) ?? place(instance, area);
	}
}
