export * from "../play/setup/Lab.tsx";
