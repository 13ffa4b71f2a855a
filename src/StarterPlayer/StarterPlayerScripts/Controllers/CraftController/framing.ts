import type { CaseBody } from "shared/Config/Devices";
import type { Area } from "../InputController";

export interface Framing {
	readonly fieldOfView: number;
	/** How far the camera steps right and up, in studs. It never turns, so the case stays square to the screen. */
	readonly shift: Vector2;
	readonly caseArea: Area;
}

export interface View {
	/** The middle and the height of the whole screen, which the camera fills, under the notch too. In GUI pixels. */
	readonly centre: Vector2;
	readonly height: number;
	/** From the camera to the case's surface, in studs. */
	readonly distance: number;
}

/** Makes the case's silhouette, `bounds`, as large as fits in the middle of the stage. */
export function frameCase({ centre, height, distance }: View, stage: Area, body: CaseBody, bounds: Rect): Framing {
	// Room on both sides for whatever sticks out of one, since the case turns over.
	const width = body.width + 2 * math.max(-bounds.Min.X, bounds.Max.X - body.width);
	const pixelsPerStud = math.min(stage.width / width, stage.height / bounds.Height);
	const size = new Vector2(body.width, body.height).mul(pixelsPerStud);
	const x = stage.x + (stage.width - size.X) / 2;
	const y = stage.y + stage.height / 2 - (bounds.Height / 2 + bounds.Min.Y) * pixelsPerStud;
	const offCentre = new Vector2(x, y).add(size.div(2)).sub(centre).div(pixelsPerStud);
	return {
		fieldOfView: 2 * math.deg(math.atan(height / 2 / pixelsPerStud / distance)),
		shift: new Vector2(-offCentre.X, offCentre.Y),
		caseArea: { x, y, width: size.X, height: size.Y },
	};
}
