import { makeSevenSteps } from "test/support/benchScenes";
import { scenario } from "test/support/scenario";

export = () => {
	it("earns 3 stars for a seven-step Aphone by touch at 60 frames a second", () =>
		scenario((world) => makeSevenSteps(world, "aphone", { input: "touch", frameRate: 60 }, false)));

	it("earns 3 stars for a seven-step Laptop by mouse at 15 frames a second", () =>
		scenario((world) => makeSevenSteps(world, "macbook", { input: "mouse", frameRate: 15 }, true)));

	it("earns 3 stars for seven-step Ear Buds by gamepad at 15 frames a second", () =>
		scenario((world) => makeSevenSteps(world, "earpod", { input: "gamepad", frameRate: 15 }, false)));
};
