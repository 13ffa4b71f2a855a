import { Figures } from "shared/Config/Figures";
import type { Client } from "test/engine";

/** Moves the client's own camera, and waits for its bubbles to suit the new view. Returns the view, for a picture. */
export function lookFrom(client: Client, camera: CFrame, fieldOfView = 70): { camera: CFrame; fieldOfView: number } {
	client.run(() => {
		const own = client.get<Workspace>("Workspace").CurrentCamera!;
		own.CameraType = Enum.CameraType.Scriptable;
		own.CFrame = camera;
		own.FieldOfView = fieldOfView;
	});
	client.server.world.wait(Figures.tidySec * 1.5);
	return { camera, fieldOfView };
}
