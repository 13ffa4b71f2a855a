import { unseenPart } from "../unseenPart";

/** From the case: above it, and towards the camera. */
const LAMP_OFFSET = new CFrame(0, 1, -4);

/** The bench is under the roof, where colours would go grey without a light of its own. */
export function addLamp(folder: Folder, rest: CFrame): void {
	const light = new Instance("PointLight");
	light.Brightness = 1;
	light.Range = 14;
	light.Shadows = false;
	light.Parent = unseenPart(folder, "Lamp", rest.mul(LAMP_OFFSET));
}
