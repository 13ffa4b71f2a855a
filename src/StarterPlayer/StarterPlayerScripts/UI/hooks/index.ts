export * from "./useAtom";
export * from "./useGradually";
export * from "./useSpring";
