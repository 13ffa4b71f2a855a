/** From the case: above it, and towards the camera. */
const LAMP_OFFSET = new CFrame(0, 1, -4);

/** An unseen speck to hang things on. */
export function anchorAt(folder: Folder, name: string, frame: CFrame): Part {
	const anchor = new Instance("Part");
	anchor.Name = name;
	anchor.Anchored = true;
	anchor.CanCollide = anchor.CanQuery = anchor.CanTouch = anchor.CastShadow = false;
	anchor.Transparency = 1;
	anchor.Size = Vector3.one.mul(0.05);
	anchor.CFrame = frame;
	anchor.Parent = folder;
	return anchor;
}

/** The bench is under the roof, where colours would go grey without a light of its own. */
export function addLamp(folder: Folder, rest: CFrame): void {
	const light = new Instance("PointLight");
	light.Brightness = 1;
	light.Range = 14;
	light.Shadows = false;
	light.Parent = anchorAt(folder, "Lamp", rest.mul(LAMP_OFFSET));
}
