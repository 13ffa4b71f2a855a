import { type CaseBody, Devices } from "shared/Config/Devices";
import type { CaseRecipe } from "shared/Types";
import { type Blob, bodyBlob, boundsOf } from "./blobs";
import { DEVICE_DESIGNS, type Features } from "./devices";
import { paint } from "./palette";
import { SHAPE_DESIGNS } from "./shapes";

/** The geometry of one case, which the model and the picture are both made from. */
export interface CasePlan extends Required<Features> {
	readonly body: CaseBody;
	readonly shell: Blob;
	/** The whole silhouette, ears and all, in studs from the top left of the back. */
	readonly bounds: Rect;
}

export function planOf({ device, shape, baseColor }: CaseRecipe): CasePlan {
	const { body } = Devices.byId[device];
	const color = paint(baseColor);
	const [ofDevice, ofShape] = [DEVICE_DESIGNS[device](body, color), SHAPE_DESIGNS[shape](body, color)];
	const shell = bodyBlob(body, color);
	const outline = [...(ofDevice.outline ?? []), ...(ofShape.outline ?? [])];
	const trim = [...(ofDevice.trim ?? []), ...(ofShape.trim ?? [])];
	return {
		body,
		shell,
		outline,
		trim,
		camera: ofDevice.camera ?? [],
		bounds: boundsOf([shell, ...outline, ...trim]),
	};
}
