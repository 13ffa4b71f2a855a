import type { Extent, ScaledBox } from "./box";
import type { Contents } from "./tree";

export function fitRatio({ width, height }: Extent, ratio: number): Extent {
	return width > height * ratio ? { width: height * ratio, height } : { width, height: width / ratio };
}

/** An object's box once its size limits, aspect ratio and UIScale have had their say. It is yet to be positioned. */
export function constrained(wanted: Extent, { sizeLimit, aspect, scale }: Contents, parent: ScaledBox): ScaledBox {
	let size = wanted;
	if (sizeLimit !== undefined) {
		const { MinSize: least, MaxSize: most } = sizeLimit;
		size = {
			width: math.min(math.max(size.width, least.X * parent.scale), most.X * parent.scale),
			height: math.min(math.max(size.height, least.Y * parent.scale), most.Y * parent.scale),
		};
	}
	if (aspect !== undefined) {
		size = fitRatio(aspect.AspectType.Name === "FitWithinMaxSize" ? size : parent, aspect.AspectRatio);
	}
	const own = scale?.Scale ?? 1;
	return { x: 0, y: 0, width: size.width * own, height: size.height * own, scale: parent.scale * own };
}
